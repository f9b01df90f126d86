<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="fow2" title="The Screen">
  <notes>Recce may slip away instead of firing: choose for the Americans to try it. Horsemen are waiting to catch them a second time.</notes>
  <table width="36" depth="24" units="in"/>
  <terrain>
    <line id="road" type="road" width="1.8" points="15,25 15.6,15 17,7 17.4,-1"/>
    <area id="wood" name="the wood" type="woods" points="31.6,-1 37,-1 37,12 33,12.4 31.8,8"/>
    <area id="orchard" name="the orchard" type="woods" points="2,13 8,12.4 10,16 9,21.6 2.4,22"/>
    <line id="brook" name="the brook" type="stream" width="1" points="-1,5 4,5.8 8,4.4 10,-1"/>
    <area id="barley" name="the barley" type="crops" points="22,15 33,14.6 33.4,22 22.4,22.4"/>
  </terrain>
  <side id="ger" name="Heer" colour="#4a5568">
    <group id="first" name="1st Platoon" skill="veteran" motivation="confident">
      <team id="a0" profile="command" x="16" y="19" facing="0"/>
      <team id="a1" profile="rifle-mg" x="12.6" y="16.2" facing="10"/>
      <team id="a2" profile="rifle-mg" x="15.6" y="16.2" facing="0"/>
      <team id="a3" profile="rifle-mg" x="18.6" y="16.4" facing="350"/>
    </group>
    <group id="second" name="Mounted Troop" skill="veteran" motivation="confident">
      <team id="b0" name="Troop leader" label="Cmd" profile="cavalry" traits="leader" x="29.8" y="5.6" facing="270"/>
      <team id="b1" profile="cavalry" x="26.6" y="8.2" facing="265"/>
      <team id="b2" profile="cavalry" x="26.4" y="5.6" facing="270"/>
      <team id="b3" profile="cavalry" x="26.6" y="3" facing="275"/>
    </group>
  </side>
  <side id="us" name="US Army" colour="#1f62a8">
    <group id="recce" name="Cavalry Recon Patrol" skill="trained" motivation="confident" traits="recce">
      <team id="r0" profile="command" x="18" y="9.6" facing="180"/>
      <team id="r1" profile="jeep" x="15.9" y="12.4" facing="190"/>
      <team id="r2" profile="rifle" x="19.2" y="12.2" facing="170"/>
      <team id="r3" profile="jeep" x="12.8" y="12" facing="185"/>
    </group>
  </side>
  <orders>
    <assault by="first" on="recce"/>
    <assault by="second" on="recce"/>
  </orders>
</scenario>
