<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="fow2" title="The Hedgerow">
  <notes>Veteran paratroops come out of the wheat at a pinned platoon that lines a hedge. A good first assault.</notes>
  <table width="36" depth="24" units="in"/>
  <terrain>
    <line id="lane" type="road" width="2" points="-1,4.6 6,3.9 13,3.2 20,3.3 27,4.4 37,6.6"/>
    <area id="wheat" name="the wheat" type="crops" points="8.6,14.6 24,14.2 24.6,22.4 8.2,22.8"/>
    <area id="barn" name="the barn" type="building" points="25.2,6.6 29.6,7.5 28.9,10.7 24.5,9.8"/>
    <area id="orchard" name="the orchard" type="woods" points="27.4,14.4 31,12.8 34.8,14.2 35.4,19.6 32.6,22.8 27.8,21.6 26.6,18"/>
    <area id="thicket" name="the thicket" type="woods" points="0.6,7.6 4.2,6.6 6,8.8 5.6,12.8 2.6,14 0.4,12.2"/>
    <line id="hedge" type="hedge" width="0.5" points="7.2,6 7.4,11.1 23.4,11.1"/>
    <line id="field-hedge" type="hedge" width="0.5" points="7.2,14.8 6.9,23.4"/>
  </terrain>
  <side id="us" name="US Airborne" colour="#1f62a8">
    <group id="para" name="Parachute Platoon" skill="veteran" motivation="fearless">
      <team id="p0" profile="command" x="15.6" y="17.2" facing="0"/>
      <team id="p1" profile="rifle-mg" x="10.6" y="14.9" facing="5"/>
      <team id="p2" profile="rifle-mg" x="13.2" y="14.6" facing="0"/>
      <team id="p3" profile="rifle-mg" x="15.9" y="14.8" facing="355"/>
      <team id="p4" profile="rifle-mg" x="18.6" y="14.5" facing="0"/>
      <team id="p5" profile="rifle-mg" x="21.3" y="14.9" facing="350"/>
      <team id="p6" profile="rifle-mg" x="12.6" y="16.6" facing="0"/>
      <team id="p7" profile="bazooka" x="19" y="16.7" facing="0"/>
    </group>
  </side>
  <side id="ger" name="Heer" colour="#4a5568">
    <group id="gren" name="Grenadier Platoon" skill="trained" motivation="confident" status="pinned">
      <team id="g0" name="Leutnant" profile="command" x="15.4" y="7.7" facing="180"/>
      <team id="g1" profile="rifle" x="10.4" y="10.1" facing="180"/>
      <team id="g2" profile="rifle" x="13.4" y="10.1" facing="180"/>
      <team id="g3" profile="rifle" x="16.6" y="10.1" facing="180"/>
      <team id="g4" profile="hmg" x="20.2" y="10.1" facing="180" status="dug-in"/>
      <team id="g5" profile="rifle" x="11.9" y="7.4" facing="180"/>
      <team id="g6" profile="rifle" x="18.6" y="7.2" facing="175"/>
    </group>
  </side>
  <orders>
    <assault by="para" on="gren"/>
  </orders>
</scenario>
