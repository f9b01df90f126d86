<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="fow2" title="The Bridge">
  <notes>A metric table. The river is impassable, so only a path over the bridge counts. Can you get more teams into reach?</notes>
  <table width="90" depth="60" units="cm"/>
  <terrain>
    <line id="west" type="river" width="5" points="-3,33 10,31 24,29.6 40,30"/>
    <line id="east" type="river" width="5" points="50,30 62,30.6 76,28.6 93,25"/>
    <area id="bridge" name="the bridge" type="road" points="40,26 50,26 50,34 40,34"/>
    <line id="road" type="road" width="6" points="49,-3 46,12 45,26 45,34 43,48 38,63"/>
    <area id="mill" name="the mill" type="building" points="55,14 66,15 65.2,24 54.2,23"/>
    <area id="willows" name="the willows" type="woods" points="12,36 22,34.6 31,37 32,46 25,52 13,50 9,43"/>
    <area id="pines" name="the pines" type="woods" points="8,6 20,3 30,7 31,17 22,22 9,19"/>
    <area id="rye" name="the rye" type="crops" points="56,39 80,37 82,55 54,56"/>
    <line id="garden" name="the garden wall" type="wall" width="0.7" points="67,16 78,17 77.4,23"/>
  </terrain>
  <side id="ger" name="Fallschirmjäger" colour="#4a5568">
    <group id="jaeger" name="Jäger Platoon" skill="veteran" motivation="fearless">
      <team id="j0" profile="command" x="45" y="40.6" facing="0"/>
      <team id="j1" profile="smg" x="42.4" y="32.6" facing="0"/>
      <team id="j2" profile="smg" x="47.7" y="32.8" facing="0"/>
      <team id="j3" profile="rifle-mg" x="41.6" y="36.6" facing="5"/>
      <team id="j4" profile="rifle-mg" x="48.4" y="36.8" facing="355"/>
      <team id="j5" profile="rifle-mg" x="35.6" y="35.2" facing="10"/>
      <team id="j6" profile="mg" x="54.6" y="35.6" facing="345" status="full-rof"/>
    </group>
  </side>
  <side id="uk" name="British" colour="#8a5a1c">
    <group id="guard" name="Bridge Guard" skill="trained" motivation="confident" status="pinned">
      <team id="b0" name="Corporal" label="Cpl" profile="command" x="42" y="15" facing="180"/>
      <team id="b1" profile="rifle" x="41.4" y="22.4" facing="180" status="dug-in"/>
      <team id="b2" profile="rifle" x="48.6" y="22.6" facing="185" status="dug-in"/>
      <team id="b3" profile="rifle" x="34.6" y="23.6" facing="160"/>
      <team id="b4" profile="6pdr" x="47" y="11" facing="182"/>
    </group>
  </side>
  <orders>
    <assault by="jaeger" on="guard"/>
  </orders>
</scenario>
