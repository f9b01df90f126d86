<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="asl" title="Every feature of ASL">
  <option name="declare" value="apart"/>
  <hexmap columns="9" rows="7" labels="A1" top="flat" shifted="even" half-hexes="yes"/>
  <terrain>
    <default type="orchard" sight="bare" height="1" hindrance="1" inherent="yes"/>
    <hexes type="stone-building" tem="3" floors="1" at="E3 E4"/>
    <hexes type="fortified" breached="yes" at="E4"/>
    <hexes type="panji" infantry="1" cavalry="closed" motorcycle="closed" armoured-car="2" tracked="1" halftrack="1.5" truck="all" bog="unless-tracked" at="B0"/>
    <hexes type="minefield" firepower="6" at="A1"/>
    <hexes type="woods" at="G3"/>
  </terrain>
  <profile id="rifle-squad" name="Rifle squad" label="Rifles" kind="squad" firepower="4" range="6" morale="7" half-firepower="2" half-morale="7"/>
  <side id="blue" nationality="american" to-hit="black" elr="3">
    <group id="a">
      <team id="a1" kind="squad" traits="elite" firepower="7" range="4" morale="7" broken-morale="8" half-firepower="3" half-morale="7" hex="E4">
        <weapon name="Bazooka" range="4" to-kill="13" to-hit="11" breakdown="10" traits="heat"/>
      </team>
      <team id="a2" kind="leader" morale="8" leadership="-1" mount="foot" hex="E4"/>
      <team id="a3" kind="vehicle" traits="afv tracked" armour="8/4/6/3" movement="13" size="-1" turret="90" survival="5" hex="C5" facing="30">
        <weapon name="76L" calibre="76" barrel="l" acquisition="-1" traits="main-gun fast-turret"/>
        <weapon name="MG" firepower="4" traits="coaxial-mg"/>
      </team>
    </group>
  </side>
  <side id="red" nationality="german">
    <group id="d">
      <team id="d1" profile="rifle-squad" status="concealed" hex="E4@1"/>
      <team id="d2" profile="rifle-squad" fired="first" position="entrenched" hex="C4"/>
      <team id="d3" kind="vehicle" traits="afv" bypass="2" hex="G3">
        <weapon name="sN" usage="7" traits="close-defence"/>
      </team>
    </group>
  </side>
  <orders>
    <overrun by="a3" on="C4" traits="stop"/>
    <assault by="a1 a2" on="E4@1" traits="capture"/>
  </orders>
  <history revision="1" seed="1" current="9">
    <event type="stage" rule="asl.entry" stage="movement" round="1" text="Movement"/>
    <event type="note" rule="asl.overrun" stage="movement" round="1" team="a3" text="a3 may overrun C4, with 10 firepower. [D7.1]"/>
    <event type="note" rule="asl.vehicle-entry" stage="movement" round="1" team="a3" text="It costs 7 MP. [D2.1]"/>
    <event type="status" rule="asl.vehicle-entry" stage="movement" round="1" team="a3" status="non-stopped" on="yes" quiet="yes" text="a3 is no longer stopped. [D2.1]"/>
    <event type="move" rule="asl.vehicle-entry" stage="movement" round="1" team="a3" path="C5 C4" facing="30" text="a3 moves to C4. [D2.1]"/>
    <event type="note" rule="asl.overrun-defensive-fire" stage="movement" round="1" team="a3" quiet="yes" text="a3 declares its overrun, which nothing can now stop. [D7.11]"/>
    <event type="stage" rule="asl.overrun" stage="overrun" round="1" text="Overrun"/>
    <event type="change" rule="asl.fire-marks" stage="overrun" round="1" team="a3" field="fired" value="6" quiet="yes" text="a3 is marked as having fired. [A8.1]"/>
    <event type="note" rule="asl.overrun-firepower" stage="overrun" round="1" team="a3" text="a3 overruns C4 with 10 firepower: AFV with a gun +4, machine guns × 1½ +6. [D7.11]"/>
    <step n="1" after="0" roll="overrun" team="a3" dice="5 4" by="player">
      <event type="roll" rule="asl.fire-table" stage="overrun" round="1" team="a3" other="d2" dice="5 4" needs="0" at-most="yes" successes="0" text="Column 8, at +3 (+4 entrenchment, -1 open ground), totals 12: no effect. [A7.3]"/>
      <event type="stage" rule="asl.reaction" stage="reaction" round="1" text="Reaction"/>
    </step>
    <step n="2" after="1" question="reaction" team="d2" chosen="close-combat">
      <event type="choice" rule="asl.reaction" stage="reaction" round="1" team="d2" other="a3" text="red chose “Close Combat”."/>
    </step>
    <step n="3" after="2" roll="paatc" team="d2" dice="2 2" by="player">
      <event type="roll" rule="asl.paatc" stage="reaction" round="1" team="d2" dice="2 2" needs="7" at-most="yes" successes="1" text="Rifle squad 2 passes its PAATC: 4 against 7, at 0. [A11.6]"/>
      <event type="note" rule="asl.combat-vehicle" stage="reaction" round="1" team="d2" text="Rifle squad 2 has a Close Combat Value of 4: basic +5, has fired -1. [A11.5]"/>
    </step>
    <step n="4" after="3" roll="close-combat" team="d2" dice="6 1">
      <event type="roll" rule="asl.combat-vehicle" stage="reaction" round="1" team="d2" other="a3" dice="6 1" needs="4" at-most="yes" successes="0" text="Rifle squad 2 totals 9 against 4, at +2 (+2 in Motion or not stopped), and does not harm a3. [A11.5]"/>
      <event type="change" rule="asl.fire-marks" stage="reaction" round="1" team="d2" field="fired" value="3" quiet="yes" text="Rifle squad 2 is marked as having fired. [A8.1]"/>
      <event type="status" rule="asl.reaction-combat" stage="reaction" round="1" team="d2" status="cc" on="yes" quiet="yes" text="Rifle squad 2 is marked for Close Combat while the vehicle is there. [D7.21]"/>
      <event type="stage" rule="asl.entry" stage="movement" round="1" text="Movement"/>
      <event type="status" rule="asl.vehicle-entry" stage="movement" round="1" team="a3" status="non-stopped" on="no" text="a3 stops. [D2.1]"/>
      <event type="stage" rule="asl.outcome" stage="outcome" round="1" text="Outcome"/>
      <event type="note" rule="asl.outcome" stage="outcome" round="1" group="a" outcome="undecided" text="The enemy still holds on in C4 against a."/>
      <event type="stage" rule="asl.entry" stage="movement" round="1" text="Movement"/>
      <event type="note" rule="asl.advance" stage="movement" round="1" team="a1" text="a1 may advance into E4@1. [A4.7]"/>
      <event type="note" rule="asl.cost" stage="movement" round="1" team="a1" text="It costs 1 MF. [A4.13]"/>
      <event type="move" rule="asl.advance" stage="movement" round="1" team="a1" path="E4 E4@1" facing="0" text="a1 advances into E4@1. [A4.7]"/>
      <event type="move" rule="asl.advance" stage="movement" round="1" team="a2" path="E4 E4@1" facing="0" text="a2 advances into E4@1. [A4.7]"/>
      <event type="stage" rule="asl.ambush" stage="ambush" round="1" text="Ambush"/>
    </step>
    <step n="5" after="4" roll="ambush" group="a" dice="1">
      <event type="roll" rule="asl.ambush" stage="ambush" round="1" group="a" dice="1" needs="0" at-most="yes" successes="0" text="blue totals 0 for ambush, at -1 (-1 leader). [A11.4]"/>
    </step>
    <step n="6" after="5" roll="ambush" group="d" dice="1">
      <event type="roll" rule="asl.ambush" stage="ambush" round="1" group="d" dice="1" needs="0" at-most="yes" successes="0" text="red totals -1 for ambush, at -2 (-2 concealed). [A11.4]"/>
      <event type="note" rule="asl.ambush" stage="ambush" round="1" text="Neither side is low enough to ambush the other. [A11.4]"/>
      <event type="stage" rule="asl.combat" stage="close-combat" round="1" text="Close Combat"/>
    </step>
    <step n="7" after="6" question="decline" team="d1" chosen="no">
      <event type="choice" rule="asl.combat-concealment" stage="close-combat" round="1" team="d1" text="red chose “No”."/>
      <event type="status" rule="asl.combat-concealment" stage="close-combat" round="1" team="d1" status="concealed" on="no" text="Rifle squad 1 loses its concealment. [A11.19]"/>
      <event type="note" rule="asl.declaration" stage="close-combat" round="1" team="a2" other="a1" text="a2 joins a1 in one attack. [A11.12]"/>
      <event type="note" rule="asl.combat-odds" stage="close-combat" round="1" team="a1" text="a1 attacks with 8 against 4: inherent +7, SMC +1. [A11.11]"/>
    </step>
    <step n="8" after="7" roll="close-combat" team="a1" dice="2 1">
      <event type="roll" rule="asl.combat-odds" stage="close-combat" round="1" team="a1" other="d1" dice="2 1" needs="7" at-most="yes" successes="1" text="On column 2-1, with a modifier of 0 (-1 leader, +1 capture attempt), a1 totals 3: under the kill number of 7. [A11.11]"/>
      <event type="note" rule="asl.declaration" stage="close-combat" round="1" team="a2" other="a1" text="a2 is attacked along with a1. [A11.12]"/>
      <event type="note" rule="asl.combat-odds" stage="close-combat" round="1" team="d1" text="Rifle squad 1 attacks with 4 against 8: inherent +4. [A11.11]"/>
    </step>
    <step n="9" after="8" roll="close-combat" team="d1" dice="1 2">
      <event type="roll" rule="asl.combat-odds" stage="close-combat" round="1" team="d1" other="a1" dice="1 2" needs="4" at-most="yes" successes="1" text="On column 1-2, with a modifier of 0, Rifle squad 1 totals 3: under the kill number of 4. [A11.11]"/>
      <event type="status" rule="asl.casualty" stage="close-combat" round="1" team="a1" status="destroyed" on="yes" text="a1 is eliminated. [A7.302]"/>
      <event type="status" rule="asl.casualty" stage="close-combat" round="1" team="a2" status="destroyed" on="yes" text="a2 is eliminated. [A7.302]"/>
      <event type="note" rule="asl.capture" stage="close-combat" round="1" team="d1" text="Nobody is left to take Rifle squad 1 prisoner. [A20.22]"/>
      <event type="stage" rule="asl.outcome" stage="outcome" round="1" text="Outcome"/>
      <event type="note" rule="asl.outcome" stage="outcome" round="1" group="a" outcome="defender-wins" text="The attack by a on E4@1 has been wiped out."/>
    </step>
  </history>
</scenario>
