<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="asl" title="One Location">
  <hexmap columns="9" rows="7" labels="A1"/>
  <side id="blue">
    <group id="a">
      <team id="a1" name="First" kind="squad" firepower="7" range="4" morale="7" hex="E5"/>
    </group>
  </side>
  <side id="red">
    <group id="d">
      <team id="d1" name="Second" kind="squad" firepower="4" range="6" morale="7" hex="E4"/>
    </group>
  </side>
</scenario>
