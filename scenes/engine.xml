<!-- A museum explainer. One number, the crank's angle, moves every part, picks the stroke and colours the gas. -->
<scene nm="Four-stroke engine" w="1280" h="720" bg="#0d1526">
  <include file="controls/dark.xml"/>

  <var id="angle" val="{#motor.ang % 720}"/>  <!-- a cycle is two turns; at 0 the piston is at the top, about to draw in -->
  <var id="phase" val="{floor(angle / 180)}"/>
  <var id="tints" list="'#4fc3ff', '#b79cff', '#ff8a3d', '#b4bccb'"/>
  <var id="parts" list="'Intake valve', 'Piston', 'Connecting rod', 'Camshaft', 'Spark plug', 'Exhaust valve', 'Crankshaft'"/>
  <var id="topic"/>  <!-- the part that the popup tells of -->

  <!-- It turns once a minute, so its speed is its turns a minute. -->
  <obj id="motor" ang="285" speed="{if(st == 'turning', #pace.value * #running.on, 1)}">
    <var id="goal"/>
    <st id="turning"> <rot da="360" tm="60000" rot="0"/> </st>
    <st id="seeking"> <rot da="(goal - angle + 720) % 720" tm="900" ease="in-out-sine" go="turning"/> </st>
  </obj>

  <obj w="1280" h="720" fill="#16223c #0a101e"/>
  <obj x="766" y="160" w="160" h="460" shadow="0 0 320 #3a62b8"/>  <!-- a glow, from behind the cylinder -->
  <include file="engine/cutaway.xml"/>

  <template id="eyebrow" size="12" color="accent"/>
  <obj like="eyebrow" x="48" y="42" text="HOW IT WORKS"/>
  <obj x="46" y="62" size="31" color="ink" text="The four-stroke engine"/>
  <obj x="48" y="106" size="14" color="muted" text="Touch a stroke or a label to look closer."/>

  <!-- A click on a stroke turns the engine to the middle of it, and stops it there. -->
  <obj id="stroke" count="4" x="48" y="146 + i * 94" w="360" h="84" corner="16" sw="1.5" glide="150"
       fill="{mix(paper, tints[i], if(i == phase, 0.16, 0.06 * over))}" stroke="{if(i == phase, tints[i], paper)}">
    <var id="names" list="'Intake', 'Compression', 'Power', 'Exhaust'"/>
    <var id="notes" list="'The piston falls, and draws in air and fuel through the open valve.',
                          'With both valves shut, the piston rises and squeezes the mixture.',
                          'A spark lights it. The hot gas drives the piston down.',
                          'The piston rises, and pushes the burnt gas out.'"/>
    <click do="#running.on = 0; #motor.goal = i * 180 + 90"> <set obj="motor" st="seeking"/> </click>
    <obj x="18" y="22" w="40" h="40" shape="oval" size="18" align="center" valign="middle" text="{i + 1}" glide="150"
         fill="{if(i == phase, tints[i], well)}" color="{if(i == phase, well, tints[i])}"/>
    <obj x="74" y="12" size="16" color="ink" rich="1" text="[b]{names[i]}[/b]"/>
    <obj x="74" y="36" w="268" size="13" lh="1.35" color="muted" text="{notes[i]}"/>
  </obj>

  <obj x="48" y="544" size="15" color="ink" text="Speed"/>
  <obj x="48" y="544" w="360" size="15" align="right" color="muted" text="{#pace.value} turns a minute"/>
  <obj id="pace" like="slider" x="48" y="570" w="360">
    <var id="value" val="12"/> <var id="low" val="2"/> <var id="high" val="90"/>
  </obj>
  <obj id="running" like="toggle" x="48" y="649" w="130" text="Running"> <var id="on" val="1"/> </obj>
  <obj id="take_quiz" like="button" x="228" y="642" w="180" text="Take the quiz"> <st id="pressed"> <set obj="quiz" st="starting"/> </st> </obj>

  <!-- A label stands still. Its line ends at toX, toY in the scene, which each label ties to its part. -->
  <template id="label" w="148" h="36" corner="18" size="14" align="center" valign="middle" text="{parts[part]}" glide="120"
            fill="{if(lit, accent, paper)}" color="{if(lit, onAccent, ink)}" stroke="{if(lit or over, accent, edge)}">
    <var id="lit" val="{#story.st == 'open' and topic == part}"/>
    <click do="topic = part"> <set obj="story" st="open"/> </click>
    <obj id="leader" shape="line" x="{if(toX > parent.x, parent.w, 0)}" y="18" x2="{toX - parent.x}" y2="{toY - parent.y}"
         sw="1.25" stroke="{if(lit or parent.over, accent, '#dfe8faa0')}"/>
    <obj x="{#leader.x2 - 5}" y="{#leader.y2 - 5}" w="10" h="10" shape="oval" fill="{if(lit, accent, '#fff')}" stroke="well" sw="2"/>
  </template>
  <obj id="inlet_label" like="label" x="476" y="256">
    <var id="part" val="0"/> <var id="toX" val="{#engine.inlet.valve.mark.gx}"/> <var id="toY" val="{#engine.inlet.valve.mark.gy}"/>
  </obj>
  <obj id="piston_label" like="label" x="476" y="366">
    <var id="part" val="1"/> <var id="toX" val="{#engine.piston.mark.gx}"/> <var id="toY" val="{#engine.piston.mark.gy}"/>
  </obj>
  <obj id="rod_label" like="label" x="476" y="476">
    <var id="part" val="2"/> <var id="toX" val="{#engine.rod.mark.gx}"/> <var id="toY" val="{#engine.rod.mark.gy}"/>
  </obj>
  <obj id="cam_label" like="label" x="1068" y="54">
    <var id="part" val="3"/> <var id="toX" val="{#engine.outlet.cam.gx}"/> <var id="toY" val="{#engine.outlet.cam.gy}"/>
  </obj>
  <obj id="plug_label" like="label" x="476" y="54">
    <var id="part" val="4"/> <var id="toX" val="{#engine.plug.mark.gx}"/> <var id="toY" val="{#engine.plug.mark.gy}"/>
  </obj>
  <obj id="outlet_label" like="label" x="1068" y="256">
    <var id="part" val="5"/> <var id="toX" val="{#engine.outlet.valve.mark.gx}"/> <var id="toY" val="{#engine.outlet.valve.mark.gy}"/>
  </obj>
  <obj id="crank_label" like="label" x="1068" y="476">
    <var id="part" val="6"/> <var id="toX" val="{#engine.crank.gx}"/> <var id="toY" val="{#engine.crank.gy}"/>
  </obj>

  <obj x="526" y="180" w="120" align="right" size="12" color="{tints[0]}" text="Air and fuel →"/>
  <obj x="1050" y="180" size="12" color="{tints[3]}" text="→ Burnt gas"/>

  <!-- A popup covers the left column, and leaves the engine in view. Its click keeps presses from the controls beneath. -->
  <template id="popup" x="48" y="146" w="360" h="542" corner="16" fill="#22314f #1a253d" stroke="edge" shadow="0 18 50 #0009" glide="180">
    <click pause="0"/>
  </template>

  <obj id="story" like="popup" al="{st == 'open'}">
    <st id="closed"/>
    <st id="open"> <set obj="quiz" st="closed"/> <key code="Escape" go="closed"/> </st>
    <obj like="eyebrow" x="28" y="30" text="PART {topic + 1} OF {len(parts)}"/>
    <obj x="28" y="54" size="30" color="ink" text="{parts[topic]}"/>
    <obj x="28" y="106" w="44" h="3" corner="1.5" fill="accent"/>
    <obj id="body" x="28" y="130" w="304" size="19" lh="1.55" color="#cdd7e8" rich="1">
      <when if="topic == 0"> <init text="A door for [color=#4fc3ff][b]air and fuel[/b][/color]. A cam pushes it open as the piston falls, and a spring snaps it shut.\n\n[i]On the motorway, it opens about 25 times a second.[/i]"/> </when>
      <when if="topic == 1"> <init text="A sliding plug that takes the push of the [color=#ff8a3d][b]burning gas[/b][/color]. Three springy [b]rings[/b] seal it against the cylinder.\n\n[i]It stops dead, and turns back, twice in every turn of the crankshaft.[/i]"/> </when>
      <when if="topic == 2"> <init text="The link between two kinds of motion. Its small end goes [b]up and down[/b] with the piston, and its big end goes [color=#ffbe4d][b]round and round[/b][/color].\n\n[i]Your shin does the same job on a bicycle.[/i]"/> </when>
      <when if="topic == 3"> <init text="The engine's timekeeper. Each egg-shaped [color=#ffbe4d][b]cam[/b][/color] presses its valve open once in a cycle.\n\n[i]A cycle takes two turns of the crankshaft, so the cams turn at exactly [b]half its speed[/b].[/i]"/> </when>
      <when if="topic == 4"> <init text="Some [b]20,000 volts[/b] jump a gap as thin as a bank card, and [color=#ff8a3d][b]light the mixture[/b][/color].\n\n[i]It fires just before the piston reaches the top, as the flame needs a moment to spread.[/i]"/> </when>
      <when if="topic == 5"> <init text="The way out for [b]burnt gas[/b]. It opens as the power stroke ends, and the rising piston sweeps the cylinder clear.\n\n[i]It can get [color=#ff8a3d]red hot[/color], and cools by resting on its seat.[/i]"/> </when>
      <when if="topic == 6"> <init text="It turns the piston's push into the [color=#ffbe4d][b]rotation[/b][/color] that drives the wheels. The heavy half-moon is a [b]counterweight[/b].\n\n[i]Only one stroke in four drives it. Momentum does the rest.[/i]"/> </when>
    </obj>
    <obj id="close" like="plainButton" x="28" y="470" w="146" text="Close"> <st id="pressed"> <set obj="story" st="closed"/> </st> </obj>
    <obj id="next" like="button" x="186" y="470" w="146" text="Next part"> <st id="pressed"> <init do="topic = (topic + 1) % len(parts)"/> </st> </obj>
  </obj>

  <include file="engine/quiz.xml"/>

  <!-- Left alone for 30 seconds, the exhibit tidies up after its last visitor and shows its parts in turn.
       It is modal, so the touch that wakes it presses nothing. -->
  <obj id="attract" modal="1" al="{st == 'touring'}" glide="300">
    <st id="awake"> <when if="idle >= 30000" go="touring"/> </st>
    <st id="touring">
      <init do="topic = 0; #pace.value = 12; #running.on = 1"> <set obj="story" st="open"/> </init>
      <time tm="7000" do="topic = (topic + 1) % len(parts)" time="0"/>
      <when if="idle &lt; 30000" go="awake"> <set obj="story" st="closed"/> </when>
    </st>
    <obj x="72" y="610" w="312" h="56" corner="14" fill="#ffd07d #ffb433" size="19" align="center" valign="middle" color="onAccent"
         text="Touch to explore" shadow="0 0 12 #ffbe4d99">
      <st id="still"> <when if="parent.st == 'touring'" go="pulsing"/> </st>
      <st id="pulsing">
        <tween blur="44" tm="900" ease="in-out-sine"/> <tween blur="12" tm="900" ease="in-out-sine" tween="0"/>
        <when if="parent.st == 'awake'" go="still"/>
      </st>
    </obj>
  </obj>
</scene>
