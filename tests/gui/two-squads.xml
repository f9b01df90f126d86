<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="lhy" title="Two squads">
  <hexmap columns="9" rows="9" labels="A1"/>
  <side id="blue" name="Blue" edge="bottom">
    <group id="blues" name="Blue platoon">
      <team id="a1" name="First" kind="squad" assault="2" small-arms="1" range="8" cohesion="6" hex="E8"/>
      <team id="a2" name="Second" kind="squad" assault="2" small-arms="1" range="8" cohesion="6" hex="E8"/>
    </group>
  </side>
  <side id="red" name="Red" edge="top">
    <group id="reds" name="Red platoon">
      <team id="d1" name="Third" kind="squad" assault="2" small-arms="1" range="8" cohesion="6" hex="E5"/>
    </group>
  </side>
</scenario>
