<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="asl" title="Banzai">
  <notes>A charge may enter in the Movement Phase, and the defenders must fire at triple strength. Those who get through fight hand-to-hand.</notes>
  <hexmap columns="9" rows="7" labels="A1" half-hexes="yes"/>
  <terrain>
    <hexes type="jungle" at="B1 B2 C2 D1 E1 E2 F1 G2 H1 H2 A5 B5 H6 I6"/>
    <hexes type="kunai" at="D3 E3 F3 C4"/>
    <hexes type="bamboo" at="G4 H4"/>
  </terrain>
  <side id="japanese" name="Japanese" colour="#b08a12" nationality="japanese" to-hit="red">
    <group id="company" name="Rifle company">
      <team id="j1" name="First squad" label="1st" profile="line-squad" hex="E2"/>
      <team id="officer" name="Officer" label="Officer" profile="sergeant" hex="E2"/>
    </group>
  </side>
  <side id="us" name="American" colour="#5a7a2e" nationality="american">
    <group id="marines" name="Marines">
      <team id="m1" name="Marine squad" label="Marines" profile="heavy-squad" hex="E4" position="entrenched"/>
    </group>
  </side>
  <orders>
    <assault by="company" on="E4" path="E3" traits="wave"/>
  </orders>
</scenario>
