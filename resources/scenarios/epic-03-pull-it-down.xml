<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="epic" title="Pull It Down">
  <notes>Two warbands rush a shielded war engine and the lancers beside it: a combined assault on intermingled formations.</notes>
  <table width="90" depth="60" units="cm"/>
  <terrain>
    <area id="hill" type="hill" points="8,8 20,4 30,9 28,19 16,23 7,17"/>
    <area id="marsh" type="marsh" points="60,27 68,24 76,28 75,36 66,39 60,34"/>
    <area id="scrub" type="scrub" points="30,40 42,38 52,41 50,49 33,49"/>
    <line id="river" type="river" width="4" points="92,10 80,18 74,28"/>
  </terrain>
  <side id="horde" name="The horde" colour="#3d7a2a">
    <group id="first" name="First warband" initiative="3+">
      <team id="a1" profile="mob" x="34" y="36" facing="10"/>
      <team id="a2" profile="mob" x="39" y="35.5" facing="5"/>
      <team id="a3" profile="bosses" x="44" y="35" facing="0" traits="commander"/>
      <team id="a4" profile="mob" x="35" y="39" facing="10"/>
      <team id="a5" profile="bosses" x="40" y="38.5" facing="0"/>
      <team id="a6" profile="runts" x="45" y="38" facing="0"/>
    </group>
    <group id="second" name="Second warband" initiative="3+">
      <team id="b1" profile="mob" x="50" y="35.5" facing="350"/>
      <team id="b2" profile="mob" x="55" y="36.5" facing="345"/>
      <team id="b3" profile="mob" x="51" y="38.7" facing="350"/>
      <team id="b4" profile="runts" x="56" y="39.7" facing="345"/>
    </group>
  </side>
  <side id="legion" name="The legion" colour="#8a2b2b">
    <group id="walker" name="Scout walker" blast-markers="1">
      <team id="w1" profile="war-walker" label="Walker" x="41" y="22" facing="180"/>
    </group>
    <group id="lancers" name="Lancer troop">
      <team id="l1" profile="lancers" x="49" y="22.5" facing="180"/>
      <team id="l2" profile="lancers" x="54" y="22" facing="185"/>
      <team id="l3" profile="lancers" x="51" y="19" facing="180"/>
    </group>
  </side>
  <orders>
    <assault by="first second" on="walker lancers"/>
  </orders>
</scenario>
