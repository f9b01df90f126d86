<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="asl" title="Caught in the Open">
  <notes>An overrun with 13 firepower. The gun in the woods fires first, and can only halve it. Survivors answer with Reaction Fire.</notes>
  <hexmap columns="9" rows="7" labels="A1" half-hexes="yes"/>
  <terrain>
    <hexes type="woods" at="G2 G3 H2 B1 B2"/>
    <hexes type="wooden-building" at="C4"/>
    <hexes type="brush" at="H5 H6 G6"/>
    <hexes type="grain" at="B5 B6 C6 C7"/>
    <hexside type="hedge" between="D2 D3 E3 D3 E3 E4"/>
  </terrain>
  <side id="us" name="American" colour="#5a7a2e" nationality="american">
    <group id="tanks" name="Tank platoon">
      <team id="tank" profile="medium-tank" hex="E7" facing="30"/>
    </group>
  </side>
  <side id="germans" name="German" colour="#5b6b7a" nationality="german">
    <group id="grenadiers" name="Grenadiers">
      <team id="g1" profile="rifle-squad" hex="E5"/>
      <team id="sergeant" profile="sergeant" hex="E5"/>
    </group>
    <group id="guns" name="Anti-tank section">
      <team id="gun" profile="anti-tank-gun" hex="G3" facing="210" position="emplaced"/>
      <team id="crew" profile="crew" hex="G3"/>
    </group>
  </side>
  <orders>
    <overrun by="tank" on="E5" path="E6"/>
    <fire by="gun" on="E5"/>
  </orders>
</scenario>
