<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="epic" title="Ten a side">
  <notes>The benchmark: close combat and firefight, cover, macro-weapons, counter-charges and a withdrawal.</notes>
  <table width="120" depth="90" units="cm"/>
  <terrain>
    <area id="ruins" type="ruins" points="44,33 58,32 59,42 45,43"/>
    <area id="wood" type="woods" points="72,30 82,27 88,33 85,42 75,41"/>
    <area id="scrub" type="scrub" points="46,54 60,52 66,58 50,62"/>
    <area id="hill" type="hill" points="20,20 32,16 38,26 26,32"/>
  </terrain>
  <side id="blue">
    <group id="a" initiative="1+">
      <team id="a1" profile="heavy-infantry" x="50" y="53" facing="0"/>
      <team id="a2" profile="heavy-infantry" x="55" y="53" facing="0"/>
      <team id="a3" profile="heavy-infantry" x="60" y="53" facing="0"/>
      <team id="a4" profile="heavy-infantry" x="65" y="53" facing="0"/>
      <team id="a5" profile="hero" x="70" y="53" facing="0"/>
      <team id="a6" profile="heavy-infantry" x="50" y="56" facing="0"/>
      <team id="a7" profile="heavy-infantry" x="55" y="56" facing="0"/>
      <team id="a8" profile="heavy-infantry" x="60" y="56" facing="0"/>
      <team id="a9" profile="support-infantry" x="65" y="56" facing="0"/>
      <team id="a10" profile="support-infantry" x="70" y="56" facing="0"/>
    </group>
  </side>
  <side id="red">
    <group id="d">
      <team id="d1" profile="marksmen" x="50" y="41" facing="180"/>
      <team id="d2" profile="marksmen" x="55" y="41" facing="180"/>
      <team id="d3" profile="marksmen" x="60" y="41" facing="180"/>
      <team id="d4" profile="bosses" x="65" y="41" facing="180"/>
      <team id="d5" profile="bosses" x="70" y="41" facing="180"/>
      <team id="d6" profile="marksmen" x="50" y="38" facing="180"/>
      <team id="d7" profile="marksmen" x="55" y="38" facing="180"/>
      <team id="d8" profile="marksmen" x="60" y="38" facing="180"/>
      <team id="d9" profile="brutes" x="65" y="38" facing="180"/>
      <team id="d10" profile="brutes" x="70" y="38" facing="180"/>
    </group>
  </side>
  <orders>
    <assault by="a" on="d"/>
  </orders>
</scenario>
