<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="asl" title="Who Is Upstairs?">
  <notes>One squad runs into a real unit and is forced back. The other finds a dummy on the ground floor, and then advances up the stairs.</notes>
  <hexmap columns="9" rows="7" labels="A1" half-hexes="yes"/>
  <terrain>
    <hexes type="stone-building" at="E3 E4" floors="1"/>
    <hexes type="wooden-building" at="G4"/>
    <hexes type="woods" at="B2 B3 C3"/>
    <hexes type="road" at="A6 B5 C6 D5 E6 F5 G6 H5 I6"/>
    <hexes type="orchard" at="G2 H2"/>
    <hexside type="wall" between="C4 C5 B4 C5"/>
  </terrain>
  <side id="germans" name="German" colour="#5b6b7a" nationality="german">
    <group id="grenadiers" name="Grenadiers">
      <team id="g1" name="First squad" label="1st" profile="rifle-squad" hex="G5"/>
      <team id="g2" name="Second squad" label="2nd" profile="mg-squad" hex="E5"/>
      <team id="sergeant" profile="sergeant" hex="E5"/>
    </group>
  </side>
  <side id="russians" name="Russian" colour="#9a5b22" nationality="russian" to-hit="red">
    <group id="garrison" name="Garrison">
      <team id="r1" profile="half-squad" hex="G4" status="concealed"/>
      <team id="decoy" profile="dummy" hex="E4"/>
      <team id="r2" profile="line-squad" hex="E4@1" status="concealed"/>
    </group>
  </side>
  <orders>
    <move by="g1" path="G4"/>
    <move by="g2 sergeant" path="E4"/>
    <assault by="g2 sergeant" on="E4@1"/>
  </orders>
</scenario>
