<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="epic" title="Sample profiles">
  <notes>Figures from the NetEA army lists, under plain names. Base sizes are typical, not prescribed. A scenario's own profile of the same id replaces one of these.</notes>
  <table width="60" depth="90" units="cm"/>
  <profile id="line-infantry" name="Line infantry" label="Line" kind="infantry" base="40x12mm" speed="15cm" armour="none" cc="6+" ff="5+"/>
  <profile id="heavy-infantry" name="Heavy infantry" label="Heavy" kind="infantry" base="40x12mm" speed="15cm" armour="4+" cc="4+" ff="4+"/>
  <profile id="support-infantry" name="Heavy weapons" label="Weapons" kind="infantry" base="40x12mm" speed="15cm" armour="4+" cc="5+" ff="3+"/>
  <profile id="jump-infantry" name="Jump infantry" label="Jump" kind="infantry" base="40x12mm" traits="jump-packs" speed="30cm" armour="4+" cc="3+" ff="5+"/>
  <profile id="shock-infantry" name="Shock infantry" label="Shock" kind="infantry" base="40x12mm" traits="reinforced-armour" speed="15cm" armour="4+" cc="3+" ff="3+">
    <weapon name="Power weapons" used-in="cc" extra-attacks="1" traits="macro-weapon"/>
  </profile>
  <profile id="scouts" name="Scouts" kind="infantry" base="40x12mm" traits="scout infiltrator" speed="15cm" armour="5+" cc="4+" ff="5+"/>
  <profile id="bikes" name="Bikes" kind="infantry" base="40x12mm" traits="mounted" speed="35cm" armour="4+" cc="3+" ff="4+"/>
  <profile id="hero" name="Hero" kind="infantry" base="40x12mm" traits="inspiring invulnerable" speed="15cm" armour="4+" cc="4+" ff="4+">
    <weapon name="Power weapon" used-in="cc" extra-attacks="1" traits="macro-weapon"/>
  </profile>
  <profile id="officer" name="Officer" kind="infantry" base="40x12mm" traits="commander" speed="15cm" armour="6+" cc="5+" ff="5+"/>
  <profile id="zealot" name="Zealot officer" label="Zealot" kind="infantry" base="40x12mm" traits="commander inspiring fearless" speed="15cm" armour="6+" cc="5+" ff="5+">
    <weapon name="Power weapon" used-in="cc" extra-attacks="1" traits="macro-weapon"/>
  </profile>
  <profile id="brutes" name="Brutes" kind="infantry" base="40x12mm" speed="15cm" armour="3+" cc="4+" ff="5+">
    <weapon name="Clubs" used-in="cc" extra-attacks="1" traits="macro-weapon"/>
  </profile>
  <profile id="lancers" name="Lancers" kind="infantry" base="40x12mm" traits="infiltrator scout mounted" speed="20cm" armour="6+" cc="4+" ff="6+">
    <weapon name="Lances" used-in="cc" extra-attacks="1" traits="first-strike"/>
  </profile>
  <profile id="mob" name="Mob" kind="infantry" base="40x12mm" speed="15cm" armour="6+" cc="4+" ff="6+"/>
  <profile id="bosses" name="Bosses" kind="infantry" base="40x12mm" speed="15cm" armour="4+" cc="3+" ff="5+">
    <weapon name="Big blades" used-in="cc" extra-attacks="1"/>
  </profile>
  <profile id="runts" name="Runts" kind="infantry" base="40x12mm" traits="fodder" speed="15cm" armour="none" cc="6+" ff="6+"/>
  <profile id="militia" name="Militia" kind="infantry" base="40x12mm" speed="15cm" armour="none" cc="6+" ff="4+"/>
  <profile id="marksmen" name="Rapid-fire infantry" label="Rapid" kind="infantry" base="40x12mm" speed="15cm" armour="5+" cc="5+" ff="4+">
    <weapon name="Rapid fire" used-in="ff" extra-attacks="1"/>
  </profile>
  <profile id="duellists" name="Duellists" kind="infantry" base="40x12mm" traits="infiltrator" speed="15cm" armour="5+" cc="2+" ff="5+">
    <weapon name="Blades" used-in="cc" traits="first-strike"/>
  </profile>
  <profile id="tank-hunters" name="Tank hunters" label="Hunters" kind="infantry" base="40x12mm" speed="15cm" armour="5+" cc="5+" ff="4+">
    <weapon name="Heat guns" used-in="ff" traits="macro-weapon"/>
  </profile>
  <profile id="speeder" name="Speeder" kind="light-vehicle" base="20mm" traits="skimmer scout" speed="35cm" armour="4+" cc="6+" ff="5+">
    <weapon name="Heat gun" used-in="ff" traits="macro-weapon"/>
  </profile>
  <profile id="carrier" name="Carrier" kind="armoured-vehicle" base="16x22mm" speed="30cm" armour="5+" cc="6+" ff="6+"/>
  <profile id="fighting-carrier" name="Armed carrier" label="Armed" kind="armoured-vehicle" base="18x24mm" speed="30cm" armour="5+" cc="6+" ff="5+"/>
  <profile id="hover-tank" name="Hover tank" label="Hover" kind="armoured-vehicle" base="20x30mm" traits="skimmer" speed="35cm" armour="5+" cc="6+" ff="4+"/>
  <profile id="battle-tank" name="Battle tank" label="Tank" kind="armoured-vehicle" base="18x26mm" traits="reinforced-armour" speed="20cm" armour="4+" cc="6+" ff="4+"/>
  <profile id="heavy-tank" name="Heavy tank" label="Hvy tank" kind="armoured-vehicle" base="22x32mm" traits="reinforced-armour" speed="25cm" armour="4+" cc="6+" ff="4+"/>
  <profile id="super-heavy" name="Super-heavy tank" label="Super" kind="war-engine" base="30x46mm" traits="reinforced-armour" speed="15cm" armour="4+" cc="6+" ff="4+" damage-capacity="3" critical="destroyed"/>
  <profile id="war-walker" name="Scout walker" label="Walker" kind="war-engine" base="40mm" traits="reinforced-armour fearless walker" speed="30cm" armour="5+" cc="4+" ff="4+" damage-capacity="3" void-shields="2"/>
  <side id="samples" name="Samples">
    <group id="company" name="Infantry company" initiative="2+">
      <team id="company-1" profile="line-infantry" x="22.5" y="6"/>
      <team id="company-2" profile="line-infantry" x="27.5" y="6"/>
      <team id="company-3" profile="line-infantry" x="32.5" y="6"/>
      <team id="company-4" profile="line-infantry" x="37.5" y="6"/>
      <team id="company-5" profile="line-infantry" x="22.5" y="9.5"/>
      <team id="company-6" profile="line-infantry" x="27.5" y="9.5"/>
      <team id="company-7" profile="officer" x="32.5" y="9.5"/>
      <team id="company-8" profile="line-infantry" x="37.5" y="9.5"/>
      <team id="company-9" profile="line-infantry" x="22.5" y="13"/>
      <team id="company-10" profile="line-infantry" x="27.5" y="13"/>
      <team id="company-11" profile="line-infantry" x="32.5" y="13"/>
      <team id="company-12" profile="line-infantry" x="37.5" y="13"/>
    </group>
    <group id="detachment" name="Heavy detachment" initiative="1+" traits="know-no-fear">
      <team id="detachment-1" profile="heavy-infantry" x="25" y="22"/>
      <team id="detachment-2" profile="heavy-infantry" x="30" y="22"/>
      <team id="detachment-3" profile="heavy-infantry" x="35" y="22"/>
      <team id="detachment-4" profile="heavy-infantry" x="25" y="25.5"/>
      <team id="detachment-5" profile="heavy-infantry" x="30" y="25.5"/>
      <team id="detachment-6" profile="heavy-infantry" x="35" y="25.5"/>
    </group>
    <group id="shock" name="Shock detachment" initiative="1+" traits="know-no-fear">
      <team id="shock-1" profile="shock-infantry" x="22.5" y="34"/>
      <team id="shock-2" profile="shock-infantry" x="27.5" y="34"/>
      <team id="shock-3" profile="shock-infantry" x="32.5" y="34"/>
      <team id="shock-4" profile="shock-infantry" x="37.5" y="34"/>
    </group>
    <group id="warband" name="Warband" initiative="3+">
      <team id="warband-1" profile="runts" x="22.5" y="42"/>
      <team id="warband-2" profile="mob" x="27.5" y="42"/>
      <team id="warband-3" profile="mob" x="32.5" y="42"/>
      <team id="warband-4" profile="runts" x="37.5" y="42"/>
      <team id="warband-5" profile="mob" x="22.5" y="45.5"/>
      <team id="warband-6" profile="bosses" x="27.5" y="45.5"/>
      <team id="warband-7" profile="bosses" x="32.5" y="45.5"/>
      <team id="warband-8" profile="mob" x="37.5" y="45.5"/>
      <team id="warband-9" profile="mob" x="27.5" y="49"/>
      <team id="warband-10" profile="mob" x="32.5" y="49"/>
    </group>
    <group id="tanks" name="Tank company" initiative="2+">
      <team id="tanks-1" profile="battle-tank" x="20" y="60"/>
      <team id="tanks-2" profile="battle-tank" x="25" y="60"/>
      <team id="tanks-3" profile="battle-tank" x="30" y="60"/>
      <team id="tanks-4" profile="battle-tank" x="35" y="60"/>
      <team id="tanks-5" profile="battle-tank" x="40" y="60"/>
      <team id="tanks-6" profile="battle-tank" x="20" y="63.5"/>
      <team id="tanks-7" profile="battle-tank" x="25" y="63.5"/>
      <team id="tanks-8" profile="battle-tank" x="30" y="63.5"/>
      <team id="tanks-9" profile="battle-tank" x="35" y="63.5"/>
      <team id="tanks-10" profile="battle-tank" x="40" y="63.5"/>
    </group>
    <group id="walker" name="Scout walker" initiative="1+">
      <team id="walker-1" profile="war-walker" x="30" y="76"/>
    </group>
  </side>
</scenario>
