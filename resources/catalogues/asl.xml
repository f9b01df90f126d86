<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="asl" title="Advanced Squad Leader">
  <notes>Sample units. Their values are illustrative: check them against your counters.</notes>
  <hexmap columns="10" rows="10" labels="A1"/>
  <profile id="rifle-squad" name="4-6-7" kind="squad" firepower="4" range="6" morale="7"/>
  <side id="samples" name="Samples">
    <group id="platoon" name="Rifle platoon">
      <team id="platoon-1" profile="rifle-squad" hex="C3"/>
    </group>
  </side>
</scenario>
