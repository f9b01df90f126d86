<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="asl" title="The Gun Pit">
  <notes>The gun has fired once already. It may try Overrun Prevention, and then its crew must fight back, with each DR a morale check on itself.</notes>
  <hexmap columns="9" rows="7" labels="A1" half-hexes="yes"/>
  <terrain>
    <hexes type="hill" at="D2 E2 E3 F2 F1 D1 E1"/>
    <hexes type="orchard" at="B3 B4 C4"/>
    <hexes type="shellholes" at="D4 F5"/>
    <hexes type="grain" at="G5 G6 H5 H6"/>
    <hexes type="woods" at="H1 I2"/>
  </terrain>
  <side id="germans" name="German" colour="#5b6b7a" nationality="german">
    <group id="panzers" name="Tank platoon">
      <team id="tank" profile="light-tank" hex="E6" facing="30"/>
    </group>
  </side>
  <side id="russians" name="Russian" colour="#9a5b22" nationality="russian" to-hit="red">
    <group id="battery" name="Anti-tank section">
      <team id="gun" profile="anti-tank-gun" hex="E4" facing="150" position="emplaced" fired="first"/>
      <team id="crew" profile="crew" hex="E4"/>
    </group>
  </side>
  <orders>
    <overrun by="tank" on="E4" path="E5"/>
  </orders>
</scenario>
