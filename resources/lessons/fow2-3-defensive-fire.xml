<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="fow2" title="Defensive Fire">
  <notes>Who may shoot at the charge, and the five hits that stop it.</notes>
  <table width="36" depth="24" units="in"/>
  <terrain>
    <area id="house" name="the house" type="building" points="21.4,8.6 23.6,8.6 23.6,13 21.4,13"/>
    <area id="wood" name="the wood" type="woods" points="3,4 8,3 9,6.4 6,8 2.6,7.4"/>
    <line id="lane" type="road" width="1.6" points="-1,19 12,17.6 24,17.9 37,16.6"/>
  </terrain>
  <profile id="command" name="Command" label="Cmd" kind="infantry" base="small" traits="leader">
    <weapon name="Rifles" range="16in" rof="1" anti-tank="2" firepower="6"/>
  </profile>
  <profile id="rifle" name="Rifle team" kind="infantry" base="medium">
    <weapon name="Rifles" range="16in" rof="1" anti-tank="2" firepower="6"/>
  </profile>
  <profile id="rifle-mg" name="Rifle/MG team" kind="infantry" base="medium">
    <weapon name="Rifles and MG" range="16in" rof="2" anti-tank="2" firepower="6"/>
  </profile>
  <profile id="hmg" name="HMG team" kind="gun" base="medium" traits="man-packed">
    <weapon name="HMG" range="24in" rof="6" pinned-rof="2" anti-tank="2" firepower="6"/>
  </profile>
  <profile id="mg" name="MG team" kind="infantry" base="medium">
    <weapon name="MG" range="16in" rof="3" anti-tank="2" firepower="6"/>
  </profile>
  <side id="us" name="US Army" colour="#1f62a8">
    <group id="us1" name="1st Platoon" motivation="fearless" skill="veteran">
      <team id="a0" profile="command" x="16.6" y="14.2" facing="0"/>
      <team id="a1" profile="rifle" x="14.4" y="13.6" facing="0"/>
      <team id="a2" profile="rifle" x="18.8" y="13.6" facing="0"/>
    </group>
  </side>
  <side id="ger" name="Heer" colour="#4a5568">
    <group id="ger1" name="Grenadier Platoon">
      <team id="d1" profile="rifle-mg" traits="leader" x="14.6" y="9.6" facing="180"/>
      <team id="d2" profile="hmg" x="18.4" y="9.4" facing="180"/>
      <team id="d3" profile="rifle-mg" x="25" y="10" facing="200"/>
      <team id="d4" profile="rifle-mg" status="doubled" x="11.4" y="9.2" facing="160"/>
    </group>
    <group id="ger2" name="Reserve Section">
      <team id="r1" profile="mg" x="8" y="12.4" facing="100"/>
    </group>
  </side>
  <orders>
    <assault by="us1" on="ger1"/>
  </orders>
  <history revision="3" seed="1" current="21">
    <comment text="Before anyone strikes, the defenders shoot at the charge. Keep an eye on this team: it moved at the double."/>
    <highlight team="d4"/>
    <event type="stage" rule="fow2.launch.reach" stage="launch" round="1" text="Launch"/>
    <event type="note" rule="fow2.launch.reach" stage="launch" round="1" team="a1" other="d1" group="us1" text="1st Platoon may assault: Rifle team 1 is 2.74″ from Rifle/MG team 1, within 4″."/>
    <event type="stage" rule="fow2.charge.closest-first" stage="charge" round="1" text="Charge into contact"/>
    <step n="1" after="0" question="charge" team="a1" x="14.4" y="10.859843" facing="0">
      <event type="move" rule="fow2.charge.closest-first" stage="charge" round="1" team="a1" other="d1" path="14.4,13.6 14.4,10.859843" facing="0" text="Rifle team 1 charges 2.74″ into contact with Rifle/MG team 1."/>
    </step>
    <step n="2" after="1" question="charge" team="a2" x="18.8" y="10.659843" facing="0">
      <event type="move" rule="fow2.charge.closest-first" stage="charge" round="1" team="a2" other="d2" path="18.8,13.6 18.8,10.659843" facing="0" text="Rifle team 2 charges 2.94″ into contact with HMG team."/>
    </step>
    <step n="3" after="2" question="close-up" team="a0" x="16.076378" y="10.849843" facing="270">
      <event type="move" rule="fow2.charge.close-up" stage="charge" round="1" team="a0" other="d1" path="16.6,14.2 16.076378,10.849843" facing="270" text="Command charges 3.39″ to join the fight against Rifle/MG team 1."/>
      <event type="note" rule="fow2.charge.assaulted" stage="charge" round="1" team="d1" other="a0" group="ger1" text="Grenadier Platoon is assaulted: Rifle/MG team 1 is within 4″ of Command."/>
      <comment text="Only an assaulted platoon fires. Each of its teams needs an assaulting team within 16″ and in sight."/>
      <quiz ask="defensive-fire"/>
      <event type="stage" rule="fow2.defensive-fire.who" stage="defensive-fire" round="1" text="Defensive fire"/>
    </step>
    <step n="4" after="3" roll="defensive-fire" team="d1" dice="5 2">
      <event type="roll" rule="fow2.defensive-fire.to-hit" stage="defensive-fire" round="1" team="d1" other="a0" dice="5 2" needs="4" successes="1" text="Rifle/MG team 1 fires, needing 4+: 1 hit."/>
      <comment text="A team rolls one die for each point of ROF. The score depends on the target: these are Veterans, so 4+."/>
    </step>
    <step n="5" after="4" roll="defensive-fire" team="d2" dice="6 1 4 3 4 2">
      <event type="roll" rule="fow2.defensive-fire.to-hit" stage="defensive-fire" round="1" team="d2" other="a2" dice="6 1 4 3 4 2" needs="4" successes="3" text="HMG team fires, needing 4+: 3 hits."/>
      <comment text="That makes four hits, and five would stop the assault."/>
      <event type="note" rule="fow2.sight.line" stage="defensive-fire" round="1" team="d3" other="a2" text="Rifle/MG team 2 cannot fire: the house is in the way."/>
      <event type="note" rule="fow2.defensive-fire.barred" stage="defensive-fire" round="1" team="d4" text="Rifle/MG team 3 moved at the double, and cannot fire."/>
    </step>
    <step n="6" after="5" question="allocate" team="d1" chosen="a0">
      <event type="choice" rule="fow2.defensive-fire.allocate" stage="defensive-fire" round="1" team="d1" text="US Army, allocating a hit: Command."/>
      <event type="hit" rule="fow2.defensive-fire.allocate" stage="defensive-fire" round="1" team="a0" other="d1" text="Command is hit by Rifle/MG team 1."/>
    </step>
    <step n="7" after="6" question="allocate" team="d2" chosen="a2">
      <event type="choice" rule="fow2.defensive-fire.allocate" stage="defensive-fire" round="1" team="d2" text="US Army, allocating a hit: Rifle team 2."/>
      <event type="hit" rule="fow2.defensive-fire.allocate" stage="defensive-fire" round="1" team="a2" other="d2" text="Rifle team 2 is hit by HMG team."/>
    </step>
    <step n="8" after="7" question="allocate" team="d2" chosen="a2">
      <event type="choice" rule="fow2.defensive-fire.allocate" stage="defensive-fire" round="1" team="d2" text="US Army, allocating a hit: Rifle team 2."/>
      <event type="hit" rule="fow2.defensive-fire.allocate" stage="defensive-fire" round="1" team="a2" other="d2" text="Rifle team 2 is hit by HMG team."/>
    </step>
    <step n="9" after="8" question="allocate" team="d2" chosen="a1">
      <event type="choice" rule="fow2.defensive-fire.allocate" stage="defensive-fire" round="1" team="d2" text="US Army, allocating a hit: Rifle team 1."/>
      <event type="hit" rule="fow2.defensive-fire.allocate" stage="defensive-fire" round="1" team="a1" other="d2" text="Rifle team 1 is hit by HMG team."/>
    </step>
    <step n="10" after="9" roll="save" team="a0" dice="4">
      <event type="roll" rule="fow2.defensive-fire.save" stage="defensive-fire" round="1" team="a0" dice="4" needs="3" successes="1" text="Command makes its 3+ save."/>
      <comment text="Infantry save on 3+. A hit that is saved still counts towards the five."/>
    </step>
    <step n="11" after="10" roll="save" team="a2" dice="2">
      <event type="roll" rule="fow2.defensive-fire.save" stage="defensive-fire" round="1" team="a2" dice="2" needs="3" successes="0" text="Rifle team 2 fails its 3+ save."/>
      <event type="status" rule="fow2.defensive-fire.save" stage="defensive-fire" round="1" team="a2" status="destroyed" on="yes" text="Rifle team 2 is destroyed."/>
    </step>
    <step n="12" after="11" roll="save" team="a1" dice="5">
      <event type="roll" rule="fow2.defensive-fire.save" stage="defensive-fire" round="1" team="a1" dice="5" needs="3" successes="1" text="Rifle team 1 makes its 3+ save."/>
      <event type="note" rule="fow2.fall-back" stage="defensive-fire" round="1" group="us1" text="4 hits do not pin 1st Platoon: the assault goes in."/>
      <comment text="One short. The survivors go in."/>
      <event type="stage" rule="fow2.strike" stage="strike" round="1" text="Roll to hit"/>
    </step>
    <step n="13" after="12" roll="strike" team="a0" dice="5">
      <event type="roll" rule="fow2.strike" stage="strike" round="1" team="a0" other="d1" dice="5" needs="3" successes="1" text="Command needs 3+, and hits."/>
    </step>
    <step n="14" after="13" roll="strike" team="a1" dice="4">
      <event type="roll" rule="fow2.strike" stage="strike" round="1" team="a1" other="d1" dice="4" needs="3" successes="1" text="Rifle team 1 needs 3+, and hits."/>
      <event type="stage" rule="fow2.allocate.reach" stage="allocate" round="1" text="Allocate hits"/>
    </step>
    <step n="15" after="14" question="allocate" team="a0" chosen="d2">
      <event type="choice" rule="fow2.allocate.reach" stage="allocate" round="1" team="a0" text="Heer, allocating a hit: HMG team."/>
      <event type="hit" rule="fow2.allocate.even" stage="allocate" round="1" team="d2" other="a0" text="HMG team takes the hit from Command."/>
    </step>
    <step n="16" after="15" question="allocate" team="a1" chosen="d4">
      <event type="choice" rule="fow2.allocate.reach" stage="allocate" round="1" team="a1" text="Heer, allocating a hit: Rifle/MG team 3."/>
      <event type="hit" rule="fow2.allocate.even" stage="allocate" round="1" team="d4" other="a1" text="Rifle/MG team 3 takes the hit from Rifle team 1."/>
      <event type="stage" rule="fow2.save.none" stage="save" round="1" text="Casualties and result"/>
      <event type="status" rule="fow2.save.none" stage="save" round="1" team="d2" status="destroyed" on="yes" text="HMG team is destroyed."/>
      <event type="status" rule="fow2.save.none" stage="save" round="1" team="d4" status="destroyed" on="yes" text="Rifle/MG team 3 is destroyed."/>
      <event type="note" rule="fow2.win" stage="save" round="1" team="a0" other="d1" text="The fight goes on: Rifle/MG team 1 is still within 4″ of Command."/>
      <event type="stage" rule="fow2.motivation" stage="motivation" round="1" text="Motivation"/>
    </step>
    <step n="17" after="16" roll="motivation" group="ger1" dice="2">
      <event type="roll" rule="fow2.motivation" stage="motivation" round="1" group="ger1" dice="2" needs="4" successes="0" text="Grenadier Platoon fails its 4+ motivation test, and must break off."/>
      <event type="stage" rule="fow2.break-off.away" stage="break-off" round="1" text="Break off"/>
      <event type="note" rule="fow2.capture" stage="break-off" round="1" group="ger1" text="Grenadier Platoon breaks off, and must get more than 4″ from the assaulting teams or out of their sight."/>
    </step>
    <step n="18" after="17" question="break-off" team="d1" x="9.403992" y="6.59975" facing="180">
      <event type="move" rule="fow2.break-off.away" stage="break-off" round="1" team="d1" path="14.6,9.6 9.403992,6.59975" facing="180" text="Rifle/MG team 1 falls back 6.00″."/>
    </step>
    <step n="19" after="18" question="break-off" team="d3" x="25" y="10" facing="200">
      <event type="note" rule="fow2.break-off.away" stage="break-off" round="1" team="d3" text="Rifle/MG team 2 stays where it is."/>
      <event type="stage" rule="fow2.capture" stage="capture" round="1" text="Capture"/>
      <event type="note" rule="fow2.capture" stage="capture" round="1" text="Nobody is captured."/>
      <event type="note" rule="fow2.win" stage="capture" round="1" group="us1" outcome="attacker-wins" text="Victory for 1st Platoon: nobody from this fight is left to oppose it within 4″."/>
      <comment text="Had the defenders been pinned, the machine-gun would have rolled far fewer dice. That is why you pin a platoon before you charge it."/>
      <event type="stage" rule="fow2.pin" stage="pin" round="1" text="After the fight"/>
      <event type="status" rule="fow2.pin" stage="pin" round="1" group="ger1" status="pinned" on="yes" text="Grenadier Platoon was hit in the fight, and is pinned down."/>
      <event type="stage" rule="fow2.consolidate" stage="consolidate" round="1" text="Consolidate"/>
    </step>
    <step n="20" after="19" question="consolidate" team="a0" x="16.076378" y="10.849843" facing="270"/>
    <step n="21" after="20" question="consolidate" team="a1" x="14.4" y="10.859843" facing="0">
      <event type="note" rule="fow2.consolidate" stage="consolidate" round="1" group="us1" text="1st Platoon holds the ground that it has won."/>
    </step>
    <step n="22" after="4" roll="defensive-fire" team="d2" dice="6 1 4 3 4 6">
      <event type="roll" rule="fow2.defensive-fire.to-hit" stage="defensive-fire" round="1" team="d2" other="a2" dice="6 1 4 3 4 6" needs="4" successes="4" text="HMG team fires, needing 4+: 4 hits."/>
      <comment text="What if the last die had hit? That makes five."/>
      <event type="note" rule="fow2.sight.line" stage="defensive-fire" round="1" team="d3" other="a2" text="Rifle/MG team 2 cannot fire: the house is in the way."/>
      <event type="note" rule="fow2.defensive-fire.barred" stage="defensive-fire" round="1" team="d4" text="Rifle/MG team 3 moved at the double, and cannot fire."/>
    </step>
    <step n="23" after="22" question="allocate" team="d1" chosen="a0">
      <event type="choice" rule="fow2.defensive-fire.allocate" stage="defensive-fire" round="1" team="d1" text="US Army, allocating a hit: Command."/>
      <event type="hit" rule="fow2.defensive-fire.allocate" stage="defensive-fire" round="1" team="a0" other="d1" text="Command is hit by Rifle/MG team 1."/>
    </step>
    <step n="24" after="23" question="allocate" team="d2" chosen="a2">
      <event type="choice" rule="fow2.defensive-fire.allocate" stage="defensive-fire" round="1" team="d2" text="US Army, allocating a hit: Rifle team 2."/>
      <event type="hit" rule="fow2.defensive-fire.allocate" stage="defensive-fire" round="1" team="a2" other="d2" text="Rifle team 2 is hit by HMG team."/>
    </step>
    <step n="25" after="24" question="allocate" team="d2" chosen="a2">
      <event type="choice" rule="fow2.defensive-fire.allocate" stage="defensive-fire" round="1" team="d2" text="US Army, allocating a hit: Rifle team 2."/>
      <event type="hit" rule="fow2.defensive-fire.allocate" stage="defensive-fire" round="1" team="a2" other="d2" text="Rifle team 2 is hit by HMG team."/>
    </step>
    <step n="26" after="25" question="allocate" team="d2" chosen="a1">
      <event type="choice" rule="fow2.defensive-fire.allocate" stage="defensive-fire" round="1" team="d2" text="US Army, allocating a hit: Rifle team 1."/>
      <event type="hit" rule="fow2.defensive-fire.allocate" stage="defensive-fire" round="1" team="a1" other="d2" text="Rifle team 1 is hit by HMG team."/>
    </step>
    <step n="27" after="26" question="allocate" team="d2" chosen="a1">
      <event type="choice" rule="fow2.defensive-fire.allocate" stage="defensive-fire" round="1" team="d2" text="US Army, allocating a hit: Rifle team 1."/>
      <event type="hit" rule="fow2.defensive-fire.allocate" stage="defensive-fire" round="1" team="a1" other="d2" text="Rifle team 1 is hit by HMG team."/>
    </step>
    <step n="28" after="27" roll="save" team="a0" dice="4">
      <event type="roll" rule="fow2.defensive-fire.save" stage="defensive-fire" round="1" team="a0" dice="4" needs="3" successes="1" text="Command makes its 3+ save."/>
    </step>
    <step n="29" after="28" roll="save" team="a2" dice="2">
      <event type="roll" rule="fow2.defensive-fire.save" stage="defensive-fire" round="1" team="a2" dice="2" needs="3" successes="0" text="Rifle team 2 fails its 3+ save."/>
      <event type="status" rule="fow2.defensive-fire.save" stage="defensive-fire" round="1" team="a2" status="destroyed" on="yes" text="Rifle team 2 is destroyed."/>
    </step>
    <step n="30" after="29" roll="save" team="a1" dice="5">
      <event type="roll" rule="fow2.defensive-fire.save" stage="defensive-fire" round="1" team="a1" dice="5" needs="3" successes="1" text="Rifle team 1 makes its 3+ save."/>
    </step>
    <step n="31" after="30" roll="save" team="a1" dice="3">
      <event type="roll" rule="fow2.defensive-fire.save" stage="defensive-fire" round="1" team="a1" dice="3" needs="3" successes="1" text="Rifle team 1 makes its 3+ save."/>
      <event type="stage" rule="fow2.fall-back" stage="fall-back" round="1" text="Fall back"/>
      <event type="status" rule="fow2.fall-back" stage="fall-back" round="1" group="us1" status="pinned" on="yes" text="5 hits pin 1st Platoon down."/>
      <comment text="Five hits pin the attackers, even though only one team was lost."/>
      <event type="move" rule="fow2.fall-back" stage="fall-back" round="1" team="a0" path="16.076378,10.849843 16.6,14.2" facing="0" text="Command falls back to where it started."/>
      <event type="move" rule="fow2.fall-back" stage="fall-back" round="1" team="a1" path="14.4,10.859843 14.4,13.6" facing="0" text="Rifle team 1 falls back to where it started."/>
      <event type="note" rule="fow2.fall-back" stage="fall-back" round="1" group="us1" outcome="repulsed" text="The assault by 1st Platoon is stopped by fire."/>
      <comment text="They go back to where they started, and nobody strikes a blow."/>
    </step>
  </history>
</scenario>
