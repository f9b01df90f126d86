<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="fow2" title="The Breakthrough">
  <notes>Shooting has pinned and thinned the outpost. Cross its hedge, and the guns behind are in reach: choose for the Americans to break through.</notes>
  <table width="36" depth="24" units="in"/>
  <terrain>
    <line id="hedge" name="the hedge" type="hedge" points="4,13.7 33,13.7"/>
    <line id="road" type="road" width="1.6" points="-1,3 14,2.4 26,3.2 37,2.2"/>
    <area id="wood" name="the wood" type="woods" points="26,5.6 32,5 36.6,7 36.6,11.4 30,11.6 26.4,9.4"/>
    <area id="corn" name="the corn" type="crops" points="9,18.6 25,18.4 25.4,23.4 8.6,23.6"/>
  </terrain>
  <side id="us" name="US Army" colour="#1f62a8">
    <group id="armoured" name="Armored Rifle Platoon" skill="veteran" motivation="confident" shot-at="outpost">
      <team id="a0" profile="command" x="16.6" y="19.2" facing="0"/>
      <team id="a1" profile="rifle" x="13.2" y="16.8" facing="0"/>
      <team id="a2" profile="rifle" x="15.8" y="16.6" facing="0"/>
      <team id="a3" profile="rifle" x="18.4" y="16.6" facing="0"/>
      <team id="a4" profile="rifle" x="19.4" y="18.6" facing="350"/>
      <team id="a5" profile="mg" x="10.4" y="15.2" facing="20" status="full-rof"/>
      <team id="a6" profile="m3" x="21.6" y="21" facing="0"/>
      <team id="a7" profile="bazooka" aboard="a6"/>
    </group>
  </side>
  <side id="ger" name="Heer" colour="#4a5568">
    <group id="outpost" name="Outpost" skill="trained" motivation="confident" status="pinned">
      <team id="o0" profile="command" x="18.6" y="13" facing="180"/>
      <team id="o1" profile="rifle-mg" x="13.2" y="12.9" facing="180"/>
      <team id="o2" profile="rifle-mg" x="15.9" y="12.9" facing="180"/>
      <team id="o3" profile="rifle-mg" x="21" y="12.9" facing="180" status="killed-by-shooting"/>
    </group>
    <group id="guns" name="Gun Platoon" skill="trained" motivation="confident">
      <team id="k0" profile="command" x="17" y="5.4" facing="180"/>
      <team id="k1" profile="pak40" x="14" y="8.1" facing="190"/>
      <team id="k2" profile="pak38" x="20" y="8.1" facing="170"/>
      <team id="k3" profile="truck" x="23.6" y="5.2" facing="100"/>
    </group>
  </side>
  <orders>
    <assault by="armoured" on="outpost"/>
  </orders>
</scenario>
