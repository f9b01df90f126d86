<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="asl" title="Street Fighting">
  <notes>A tank has stopped between two rows of houses. Each squad takes a PAATC, ambushes it without a roll, and may slip back indoors.</notes>
  <hexmap columns="9" rows="7" labels="A1" half-hexes="yes"/>
  <terrain>
    <hexes type="road" at="E1 E2 E3 E4 E5 E6 E7"/>
    <hexes type="stone-building" at="D2 D3 D4 F3 F4"/>
    <hexes type="wooden-building" at="D5 F2 F5 B3"/>
    <hexes type="stone-rubble" at="G4"/>
    <hexes type="orchard" at="B5 B6 H2 H3"/>
  </terrain>
  <side id="russians" name="Russian" colour="#9a5b22" nationality="russian" to-hit="red">
    <group id="rifles" name="Rifle platoon">
      <team id="r1" name="First squad" label="1st" profile="line-squad" hex="D3"/>
      <team id="sergeant" profile="sergeant" hex="D3"/>
      <team id="r2" profile="conscripts" hex="F4"/>
    </group>
  </side>
  <side id="germans" name="German" colour="#5b6b7a" nationality="german">
    <group id="panzers" name="Tank platoon">
      <team id="tank" profile="medium-tank" hex="E4" facing="150"/>
    </group>
  </side>
  <orders>
    <assault by="rifles" on="E4"/>
  </orders>
</scenario>
