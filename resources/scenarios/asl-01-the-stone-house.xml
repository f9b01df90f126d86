<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="asl" title="The Stone House">
  <notes>An advance, an ambush roll and Close Combat. Together it is 15 against 6, or 2-1. Compare that with attacking unit against unit.</notes>
  <hexmap columns="9" rows="7" labels="A1" half-hexes="yes"/>
  <terrain>
    <hexes type="stone-building" at="E4"/>
    <hexes type="wooden-building" at="G2 C2"/>
    <hexes type="woods" at="H5 H6 I6 B5"/>
    <hexes type="grain" at="C6 D6 E7"/>
    <hexes type="orchard" at="F2 F3 G3"/>
    <hexes type="road" at="A4 B3 C4 D3 E3 E2 E1"/>
    <hexside type="wall" between="F4 F5 G5 F5 G5 G6"/>
  </terrain>
  <side id="us" name="American" colour="#5a7a2e" nationality="american">
    <group id="paras" name="Paratroops">
      <team id="p1" name="First squad" label="1st" profile="paratroops" hex="E5"/>
      <team id="sergeant" profile="sergeant" hex="E5"/>
      <team id="p2" name="Second squad" label="2nd" profile="paratroops" hex="D4"/>
    </group>
  </side>
  <side id="germans" name="German" colour="#5b6b7a" nationality="german">
    <group id="grenadiers" name="Grenadiers">
      <team id="g1" profile="rifle-squad" hex="E4"/>
      <team id="g2" profile="half-squad" hex="E4"/>
    </group>
  </side>
  <orders>
    <assault by="paras" on="E4"/>
  </orders>
</scenario>
