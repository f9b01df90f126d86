<?xml version="1.0" encoding="UTF-8"?>
<scenario version="1" rules="gts" title="A Grand Tactical Assault">
  <notes>Fire zones, the bravery check, assault fire and the charge.</notes>
  <hexmap columns="9" rows="8" labels="A1" top="flat" shifted="even"/>
  <terrain>
    <hexes type="orchard" at="D2 D3 E3 E4 F3"/>
    <hexes type="improved-position" at="E4"/>
    <hexes type="hill" at="G5 H4 H5 I5 I6"/>
    <hexes type="village" at="B4 C5"/>
    <hexes type="scrub" at="B7 C8 G8 H7"/>
    <line id="road" type="road" width="0.12" points="0,3.17 0.58,3.5 1.44,4 2.31,4.5 3.18,5 3.18,6 4.04,6.5 4.91,7 4.91,8.5"/>
  </terrain>
  <profile id="paratroops" name="Parachute company" label="Paras" kind="infantry" steps="2" quality="7" defence="-1" range="1" fire="4" fire-colour="pink" assault="6" assault-colour="pink"/>
  <profile id="rifles" name="Rifle company" label="Rifles" kind="infantry" steps="2" quality="5" defence="0" range="1" fire="4" fire-colour="pink" assault="5" assault-colour="pink"/>
  <profile id="machine-guns" name="Machine-gun company" label="MGs" kind="infantry" steps="1" quality="5" defence="0" range="3" fire="5" fire-colour="pink" assault="3" assault-colour="pink"/>
  <profile id="mortars" name="Mortars" kind="gun" steps="1" quality="5" defence="1" range="6" fire="4" fire-colour="green"/>
  <side id="germans" name="Germany" colour="#5b6b7a">
    <group id="paras" name="Parachute battalion">
      <team id="a1" profile="paratroops" name="First company" label="1st" hex="E6"/>
      <team id="a2" profile="paratroops" name="Second company" label="2nd" hex="E6"/>
    </group>
  </side>
  <side id="allies" name="New Zealand" colour="#8a5a1c" command-points="1">
    <group id="battalion" name="Rifle battalion">
      <team id="d1" profile="rifles" name="Rifle company" label="Rifles" hex="E4"/>
      <team id="d2" profile="machine-guns" name="Hill post" hex="G5"/>
      <team id="d3" profile="machine-guns" name="Village post" status="suppressed" hex="C5"/>
      <team id="d4" profile="mortars" name="Mortar platoon" label="Mortars" hex="H4"/>
    </group>
  </side>
  <orders>
    <assault by="paras" on="E4" path="E5"/>
  </orders>
  <history revision="1" seed="1" current="22">
    <comment text="Two companies will step up to the orchard and assault it. Leaving a hex that an enemy can see, within its range, draws opportunity fire."/>
    <quiz ask="opportunity-fire" text="The two companies start to move. Which enemy units may try opportunity fire at them?"/>
    <event type="stage" rule="gts.opportunity-fire" stage="opportunity-fire" round="1" text="Opportunity fire"/>
    <step n="1" after="0" question="opportunity" team="d2" chosen="fire">
      <event type="choice" rule="gts.opportunity-fire" stage="opportunity-fire" round="1" team="d2" text="New Zealand chose “Try to fire”."/>
    </step>
    <step n="2" after="1" roll="opportunity-check" team="d2" dice="3">
      <event type="roll" rule="gts.opportunity-fire" stage="opportunity-fire" round="1" team="d2" dice="3" needs="5" at-most="yes" successes="1" text="Hill post takes the opportunity to fire, needing 5 or less (quality 5)."/>
      <comment text="The firer must first pass a troop quality check. The die reads 0 to 9, and low is good. No command point can buy this one."/>
    </step>
    <step n="3" after="2" question="target" team="d2" chosen="a1">
      <event type="choice" rule="gts.stacking" stage="opportunity-fire" round="1" team="d2" text="New Zealand, target: First company."/>
    </step>
    <step n="4" after="3" roll="opportunity-fire" team="d2" dice="7">
      <event type="roll" rule="gts.fire" stage="opportunity-fire" round="1" team="d2" other="a1" dice="7" needs="6" at-most="yes" successes="0" text="Hill post misses First company, needing 6 or less (fire 5, +2 zone to zone, -1 enemy's defence, +1 steps in the hex, -1 range)."/>
      <comment text="Modifiers change the rating, never the die. Moving within the zone is +2; leaving it would have been -1."/>
      <event type="stage" rule="gts.move" stage="move" round="1" text="Move"/>
      <event type="move" rule="gts.move" stage="move" round="1" team="a1" path="E6 E5" facing="0" text="First company moves to E5."/>
      <event type="move" rule="gts.move" stage="move" round="1" team="a2" path="E6 E5" facing="0" text="Second company moves to E5."/>
      <event type="stage" rule="gts.bravery" stage="bravery" round="1" text="Bravery"/>
    </step>
    <step n="5" after="4" roll="bravery" team="a1" dice="6">
      <event type="roll" rule="gts.bravery" stage="bravery" round="1" team="a1" dice="6" needs="6" at-most="yes" successes="1" text="First company passes its bravery check, needing 6 or less (quality 7, -1 improved position, -1 orchard, +1 its own defence)."/>
      <comment text="Bravery is quality 7, less 2 for the orchard and the improved position, plus 1 for its own defence of -1. It needs 6."/>
      <highlight team="a1"/>
    </step>
    <step n="6" after="5" roll="bravery" team="a2" dice="7">
      <event type="roll" rule="gts.bravery" stage="bravery" round="1" team="a2" dice="7" needs="6" at-most="yes" successes="0" text="Second company fails its bravery check, needing 6 or less (quality 7, -1 improved position, -1 orchard, +1 its own defence), and has spent its action."/>
      <comment text="This one has spent its action for nothing. One pass is enough, so the assault is on."/>
      <quiz ask="opportunity-fire"/>
      <event type="stage" rule="gts.opportunity-fire" stage="opportunity-fire" round="1" text="Opportunity fire"/>
    </step>
    <step n="7" after="6" question="opportunity" team="d1" chosen="fire">
      <event type="choice" rule="gts.opportunity-fire" stage="opportunity-fire" round="1" team="d1" text="New Zealand chose “Try to fire”."/>
    </step>
    <step n="8" after="7" roll="opportunity-check" team="d1" dice="8">
      <event type="roll" rule="gts.assault.opportunity" stage="opportunity-fire" round="1" team="d1" dice="8" needs="6" at-most="yes" successes="0" text="Rifle company fails to open fire on the assault, needing 6 or less (quality 5, +1 improved position)."/>
      <comment text="Only the assaulted units may fire now. Next they hold, or retreat and are shot at with +2."/>
      <event type="stage" rule="gts.retreat" stage="defence" round="1" text="Hold or retreat"/>
    </step>
    <step n="9" after="8" question="defence" group="battalion" chosen="hold">
      <event type="choice" rule="gts.retreat" stage="defence" round="1" group="battalion" text="New Zealand chose “Hold”."/>
      <event type="stage" rule="gts.rounds" stage="tactic" round="1" text="Fire or charge"/>
    </step>
    <step n="10" after="9" question="tactic" group="paras" chosen="fire">
      <event type="choice" rule="gts.assault-fire" stage="tactic" round="1" group="paras" text="Germany chose “Assault fire”."/>
      <comment text="The attacker picks assault fire or a charge. In assault fire the defenders shoot first, and each unit rolls twice."/>
      <event type="stage" rule="gts.assault-fire" stage="assault-fire" round="1" text="Assault fire"/>
      <event type="note" rule="gts.assault-fire" stage="assault-fire" round="1" text="The defenders fire."/>
      <event type="note" rule="gts.command-point" stage="assault-fire" round="1" text="Whether a command point can buy the company bonus has not been entered, and was left at no."/>
    </step>
    <step n="11" after="10" roll="company" team="d1" dice="8">
      <event type="roll" rule="gts.company" stage="assault-fire" round="1" team="d1" dice="8" needs="6" at-most="yes" successes="0" text="Rifle company misses the company bonus, needing 6 or less (quality 5, +1 improved position)."/>
      <event type="note" rule="gts.fire.terrain" stage="assault-fire" round="1" text="What terrain attackers count has not been entered, and was left at zero."/>
      <comment text="Our sources leave a few things out. The log says when one comes up, and you can enter it in the options."/>
    </step>
    <step n="12" after="11" roll="assault-fire" team="d1" dice="7">
      <event type="roll" rule="gts.fire" stage="assault-fire" round="1" team="d1" other="a1" dice="7" needs="4" at-most="yes" successes="0" text="Rifle company misses First company, needing 4 or less (fire 4, -1 enemy's defence, +1 steps in the hex)."/>
    </step>
    <step n="13" after="12" roll="assault-fire" team="d1" dice="9">
      <event type="roll" rule="gts.fire" stage="assault-fire" round="1" team="d1" other="a1" dice="9" needs="5" at-most="yes" successes="0" text="Rifle company misses First company, needing 5 or less (assault 5, -1 enemy's defence, +1 steps in the hex)."/>
      <event type="note" rule="gts.assault-fire" stage="assault-fire" round="1" text="The attackers fire."/>
    </step>
    <step n="14" after="13" roll="company" team="a1" dice="2">
      <event type="roll" rule="gts.company" stage="assault-fire" round="1" team="a1" dice="2" needs="7" at-most="yes" successes="1" text="First company has the company bonus, needing 7 or less (quality 7)."/>
      <comment text="A unit with two steps that passes a check adds 2 to both of its rolls."/>
    </step>
    <step n="15" after="14" roll="assault-fire" team="a1" dice="4">
      <event type="roll" rule="gts.results" stage="assault-fire" round="1" team="a1" other="d1" dice="4" needs="4" at-most="yes" successes="1" text="First company hits Rifle company, needing 4 or less (fire 4, +2 company bonus, -1 improved position, -1 orchard): C, a cohesion hit."/>
      <event type="change" rule="gts.cohesion" stage="assault-fire" round="1" team="d1" field="cohesion-hits" value="1" text="Rifle company has 1 cohesion hit."/>
    </step>
    <step n="16" after="15" roll="assault-fire" team="a1" dice="6">
      <event type="roll" rule="gts.results" stage="assault-fire" round="1" team="a1" other="d1" dice="6" needs="6" at-most="yes" successes="1" text="First company hits Rifle company, needing 6 or less (assault 6, +2 company bonus, -1 improved position, -1 orchard): 1, a step lost."/>
      <event type="status" rule="gts.steps" stage="assault-fire" round="1" team="d1" status="step-loss" on="yes" quiet="yes" text="Rifle company has a step loss."/>
      <event type="change" rule="gts.steps" stage="assault-fire" round="1" team="d1" field="steps" value="1" text="Rifle company loses a step, and has one left."/>
      <comment text="The face rolled picks the result. The 4 was a cohesion hit and the 6 a step: you want to roll high, but not over the rating."/>
      <event type="note" rule="gts.retreat" stage="assault-fire" round="1" text="Whether defenders may flee before a second round has not been entered, and was left at no."/>
      <event type="stage" rule="gts.rounds" stage="tactic" round="2" text="Fire or charge"/>
    </step>
    <step n="17" after="16" question="tactic" group="paras" chosen="fire">
      <event type="choice" rule="gts.rounds" stage="tactic" round="2" group="paras" text="Germany chose “Assault fire”."/>
      <event type="stage" rule="gts.assault-fire" stage="assault-fire" round="2" text="Assault fire"/>
      <event type="note" rule="gts.assault-fire" stage="assault-fire" round="2" text="The defenders fire."/>
    </step>
    <step n="18" after="17" roll="assault-fire" team="d1" dice="6">
      <event type="roll" rule="gts.fire" stage="assault-fire" round="2" team="d1" other="a1" dice="6" needs="2" at-most="yes" successes="0" text="Rifle company misses First company, needing 2 or less (fire 4, -1 cohesion, -1 step loss, -1 enemy's defence, +1 steps in the hex)."/>
    </step>
    <step n="19" after="18" roll="assault-fire" team="d1" dice="5">
      <event type="roll" rule="gts.fire" stage="assault-fire" round="2" team="d1" other="a1" dice="5" needs="3" at-most="yes" successes="0" text="Rifle company misses First company, needing 3 or less (assault 5, -1 cohesion, -1 step loss, -1 enemy's defence, +1 steps in the hex)."/>
      <event type="note" rule="gts.assault-fire" stage="assault-fire" round="2" text="The attackers fire."/>
    </step>
    <step n="20" after="19" roll="company" team="a1" dice="9">
      <event type="roll" rule="gts.company" stage="assault-fire" round="2" team="a1" dice="9" needs="7" at-most="yes" successes="0" text="First company misses the company bonus, needing 7 or less (quality 7)."/>
    </step>
    <step n="21" after="20" roll="assault-fire" team="a1" dice="8">
      <event type="roll" rule="gts.fire" stage="assault-fire" round="2" team="a1" other="d1" dice="8" needs="2" at-most="yes" successes="0" text="First company misses Rifle company, needing 2 or less (fire 4, -1 improved position, -1 orchard)."/>
    </step>
    <step n="22" after="21" roll="assault-fire" team="a1" dice="6">
      <event type="roll" rule="gts.fire" stage="assault-fire" round="2" team="a1" other="d1" dice="6" needs="4" at-most="yes" successes="0" text="First company misses Rifle company, needing 4 or less (assault 6, -1 improved position, -1 orchard)."/>
      <event type="stage" rule="gts.outcome" stage="outcome" round="2" text="Outcome"/>
      <event type="note" rule="gts.outcome" stage="outcome" round="2" group="paras" outcome="defender-wins" text="The assault on E4 is over, and the defenders hold it."/>
      <comment text="The second round is the last, and the defenders are still there. Press Ctrl+B to compare the odds with simultaneous fire."/>
    </step>
    <step n="23" after="9" question="tactic" group="paras" chosen="charge" by="player">
      <event type="choice" rule="gts.assault-fire" stage="tactic" round="1" group="paras" text="Germany chose “Charge”."/>
      <comment text="What if they charge? Each defender must pass a quality check, or surrender."/>
      <event type="stage" rule="gts.charge" stage="charge" round="1" text="Charge"/>
    </step>
    <step n="24" after="23" question="command-point" team="d1" chosen="spend">
      <event type="choice" rule="gts.command-point" stage="charge" round="1" team="d1" text="New Zealand chose “Spend a point”."/>
      <event type="change" rule="gts.command-point" stage="charge" round="1" group="battalion" field="command-points" value="0" text="New Zealand spends a command point, and has 0 left."/>
      <event type="note" rule="gts.command-point" stage="charge" round="1" team="d1" text="Rifle company passes its check without rolling."/>
      <comment text="A command point buys the pass. So charge an enemy who has none left, or whose quality is worn down."/>
      <event type="stage" rule="gts.assault-fire" stage="assault-fire" round="1" text="Assault fire"/>
      <event type="note" rule="gts.assault-fire" stage="assault-fire" round="1" text="The defenders fire."/>
    </step>
    <step n="25" after="24" roll="company" team="d1" dice="7">
      <event type="roll" rule="gts.company" stage="assault-fire" round="1" team="d1" dice="7" needs="6" at-most="yes" successes="0" text="Rifle company misses the company bonus, needing 6 or less (quality 5, +1 improved position)."/>
      <event type="note" rule="gts.fire.terrain" stage="assault-fire" round="1" text="What terrain attackers count has not been entered, and was left at zero."/>
    </step>
    <step n="26" after="25" roll="assault-fire" team="d1" dice="8">
      <event type="roll" rule="gts.fire" stage="assault-fire" round="1" team="d1" other="a1" dice="8" needs="6" at-most="yes" successes="0" text="Rifle company misses First company, needing 6 or less (fire 4, +2 at a charge, -1 enemy's defence, +1 steps in the hex)."/>
    </step>
    <step n="27" after="26" roll="assault-fire" team="d1" dice="6">
      <event type="roll" rule="gts.results" stage="assault-fire" round="1" team="d1" other="a1" dice="6" needs="7" at-most="yes" successes="1" text="Rifle company hits First company, needing 7 or less (assault 5, +2 at a charge, -1 enemy's defence, +1 steps in the hex): 1, a step lost."/>
      <event type="status" rule="gts.steps" stage="assault-fire" round="1" team="a1" status="step-loss" on="yes" quiet="yes" text="First company has a step loss."/>
      <event type="change" rule="gts.steps" stage="assault-fire" round="1" team="a1" field="steps" value="1" text="First company loses a step, and has one left."/>
      <comment text="Those who stand fire at +2, and the chargers have no reply. The assault ends there."/>
      <event type="stage" rule="gts.outcome" stage="outcome" round="1" text="Outcome"/>
      <event type="note" rule="gts.outcome" stage="outcome" round="1" group="paras" outcome="defender-wins" text="The assault on E4 is over, and the defenders hold it."/>
    </step>
  </history>
</scenario>
