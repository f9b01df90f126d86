<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="fow2" title="Ten a Side">
  <notes>The benchmark's assault. The smoke lets most charges in, and most of those are counterattacked. Half the line is behind a wall and half in the open.</notes>
  <table width="36" depth="24" units="in"/>
  <terrain>
    <area id="farm" type="building" points="24,3.6 28.2,4.2 27.8,8.4 23.6,7.8"/>
    <area id="copse" type="woods" points="0.6,5.6 5.2,4.6 7,7.8 6.6,12.8 3.6,14 0.4,12.2"/>
    <area id="wheat" type="crops" points="8.6,14.6 24,14.2 24.6,22.4 8.2,22.8"/>
    <area id="smoke" type="smoke" points="8.4,10.2 24.6,9.9 24.6,12.6 8.4,12.8"/>
    <line id="wall" type="wall" points="8,10.4 16.6,10.4"/>
  </terrain>
  <side id="us" name="US Army" colour="#1f62a8">
    <group id="us1" name="Rifle Platoon" skill="veteran" motivation="confident">
      <team id="a0" profile="command" x="15.8" y="16" facing="0"/>
      <team id="a1" profile="rifle" x="9.8" y="13.4" facing="4"/>
      <team id="a2" profile="rifle" x="12.4" y="13.6" facing="0"/>
      <team id="a3" profile="rifle" x="15.2" y="13.7" facing="346"/>
      <team id="a4" profile="rifle" x="17.9" y="13.5" facing="352"/>
      <team id="a5" profile="rifle" x="20.5" y="13.3" facing="0"/>
      <team id="a6" profile="rifle" x="23" y="13.6" facing="350"/>
      <team id="a7" profile="rifle" x="11.2" y="15.8" facing="0"/>
      <team id="a8" profile="rifle" x="20.8" y="15.7" facing="0"/>
      <team id="a9" profile="bazooka" x="18.2" y="16.2" facing="0"/>
    </group>
  </side>
  <side id="ger" name="Heer" colour="#4a5568">
    <group id="ger1" name="Grenadier Platoon" skill="veteran" motivation="confident" status="pinned">
      <team id="d0" profile="command" x="15.6" y="7" facing="180"/>
      <team id="d1" profile="rifle-mg" x="9.8" y="9.6" facing="180"/>
      <team id="d2" profile="rifle" x="12.4" y="9.6" facing="180"/>
      <team id="d3" profile="rifle-mg" x="15.2" y="9.6" facing="180"/>
      <team id="d4" profile="rifle" x="18.1" y="9.4" facing="176"/>
      <team id="d5" profile="hmg" x="20.8" y="9.3" facing="180" status="dug-in"/>
      <team id="d6" profile="rifle-mg" x="23.4" y="9.7" facing="190"/>
      <team id="d7" profile="rifle" x="10.8" y="6.9" facing="180"/>
      <team id="d8" profile="rifle" x="13.3" y="6.6" facing="180"/>
      <team id="d9" profile="rifle" x="19.4" y="6.6" facing="185"/>
    </group>
  </side>
  <orders>
    <assault by="us1" on="ger1"/>
  </orders>
</scenario>
