<!-- The engine, cut open. Every part follows the scene's "angle"; none has a motion of its own.
     The origin is the middle of the crankshaft. An empty object called "mark" is where a label points. -->
<scene>
  <var id="throw" val="62" const="1"/>  <!-- from the crankshaft to the crank pin -->
  <var id="rodLength" val="190" const="1"/>
  <var id="roof" val="-326" const="1"/>
  <var id="hollow" val="'#0b1222'" const="1"/>

  <template id="disc" shape="oval" x="{-w / 2}" y="{-w / 2}" h="{w}"/>

  <!-- One side of the head: a port, its valve, and the cam that opens it widest at "peak". The other side is its mirror. -->
  <template id="side" px="0">
    <var id="turn" val="{(angle - peak) / 2}"/>               <!-- a cam turns at half the crank's speed -->
    <var id="lift" val="{max(31.4 * cos(turn) - 18, 0)}"/>    <!-- how far its nose reaches beyond its round back -->

    <!-- The bend is one corner of a thick rounded border; the clip hides the rest. -->
    <obj x="-186" y="-398" w="170" h="72" clip="1">
      <obj x="-100" w="270" h="200" corner="62" stroke="#5b6f96" sw="48"/>
      <obj x="-100" y="6" w="264" h="200" corner="56" stroke="{mix(hollow, tint, 0.14 + lift / 50)}" sw="36"/>
    </obj>
    <obj count="2" x="-192" y="-406 + i * 50" w="10" h="14" corner="3" fill="#8497bb"/>
    <obj id="puff" count="18" shape="oval" w="5" h="5" fill="{tint}" al="{min(lift / 5, 1) * min((along + 108) / 30, 1)}"
         x="{-80.5 + min(along, 0) + lane * sin(max(along, 0) * 1.5)}" y="{-338.5 - lane * cos(max(along, 0) * 1.5)}">
      <var id="along" val="{(2000 + i * 39 + flow * angle * 1.4) % 168 - 108}"/>  <!-- the bend runs from 0 to 60 -->
      <var id="lane" val="27 + i * 7 % 23"/>
    </obj>

    <obj id="coil" count="6" shape="line" x="-53" x2="-27" stroke="#8497bb" sw="3.5" corner="2"
         y="{-414 - i * (44 - lift) / 6}" y2="{-414 - (i + 0.7) * (44 - lift) / 6}"/>
    <obj id="valve" x="-40" y="{roof + lift}">
      <obj x="-3" y="-134" w="6" h="132" fill="#dbe3f1"/>
      <obj x="-26" y="-140" w="52" h="8" corner="3" fill="#eef2f9 #a9b7d0"/>
      <obj shape="line" y="-10" x2="-17" y2="-2" stroke="#dbe3f1" sw="6" corner="3"/>
      <obj shape="line" y="-10" x2="17" y2="-2" stroke="#dbe3f1" sw="6" corner="3"/>
      <obj x="-22" y="-6" w="44" h="7" corner="3" fill="#dbe3f1"/>
      <obj id="mark" y="-8"/>
    </obj>
    <obj id="cam" x="-40" y="-490" ang="{turn * flow}">
      <obj count="2" shape="line" x="14.7 - i * 29.4" y="10.3" x2="0" y2="31.4" stroke="#d9a548" sw="12" corner="6"/>
      <obj like="disc" w="48" fill="#d9a548"/>
      <obj like="disc" w="20" fill="hollow" stroke="#f7dca0" sw="3"/>
    </obj>
  </template>

  <obj id="engine" x="846" y="562">
    <var id="pinX" val="{throw * sin(angle)}"/>
    <var id="pinY" val="{-throw * cos(angle)}"/>
    <var id="wristY" val="{pinY - sqrt(rodLength * rodLength - pinX * pinX)}"/>  <!-- where the rod holds the piston -->
    <var id="blaze" val="{clamp((angle - 352) / 14, 0, 1) * clamp((540 - angle) / 150, 0, 1)}"/>

    <!-- The casting, and then what is bored out of it. -->
    <obj x="-112" y="96" w="224" h="30" corner="8" fill="#33456b #243352" shadow="0 8 24 #000a"/>
    <obj id="fin" count="8" x="-132 + i * 2" y="-312 + i * 22" w="264 - i * 4" h="11" corner="5.5" fill="#4b5f88 #2f4064"/>
    <obj like="disc" w="240" fill="#465a83 #2d3d60" shadow="0 10 30 #0006"/>
    <obj x="-92" y="roof" w="184" h="250" fill="#50658f #41547c"/>
    <obj x="-122" y="-412" w="244" h="86" corner="14" fill="#5b6f96 #4a5e88" shadow="0 3 8 #0005"/>
    <obj like="disc" w="204" fill="hollow"/>
    <obj x="-76" y="roof" w="152" h="258" fill="#8497bb #5b6f96"/>
    <obj x="-71" y="roof" w="142" h="270" fill="hollow"/>
    <obj count="7" x="111 * sin(60 + i * 40) - 3.5" y="-111 * cos(60 + i * 40) - 3.5" w="7" h="7" shape="oval" fill="#8497bb"/>

    <!-- The same specks share whatever room the piston leaves, so they crowd as it rises. -->
    <obj id="gas" x="-71" y="roof" w="142" h="{wristY - 42 - roof}" clip="1">
      <var id="tint" val="{if(angle &lt; 352, mix(tints[0], tints[1], clamp((angle - 180) / 120, 0, 1)),
                                              mix(tints[2], tints[3], clamp((angle - 470) / 110, 0, 1)))}"/>
      <var id="amount" val="{min(angle / 150, (720 - angle) / 150, 1)}"/>
      <obj w="142" h="{parent.h}" fill="{tint}" al="{amount * (0.14 + 14 / parent.h)}"/>
      <obj w="142" h="{parent.h}" fill="#fff0b0 #ff5a1f" al="{blaze}"/>
      <obj id="speck" count="48" shape="oval" w="5" h="5" fill="{mix(tint, '#fff', blaze)}" al="{clamp(amount * 48 - i, 0, 0.9)}"
           x="{6 + i * 0.5698 % 1 * 125 + 4 * sin(angle * 2 + i * 50)}"
           y="{((i * 0.7549 % 1) * 0.9 + 0.05 + 0.04 * cos(angle * 3 + i * 70)) * (parent.h - 5)}"/>
    </obj>

    <obj id="inlet" like="side">
      <var id="peak" val="90"/> <var id="flow" val="1"/> <var id="tint" val="{tints[0]}"/>
    </obj>
    <obj id="outlet" like="side" sx="-1">
      <var id="peak" val="630"/> <var id="flow" val="-1"/> <var id="tint" val="{tints[3]}"/>
    </obj>

    <obj id="plug" y="roof">
      <obj x="-3" y="-124" w="6" h="130" corner="3" fill="#a9b7d0"/>
      <obj x="-7" y="-114" w="14" h="62" corner="5" fill="#fffdf6 #ddd6c4"/>
      <obj count="3" x="-7" y="-106 + i * 7" w="14" h="2" fill="#c9c1ab"/>
      <obj x="-8" y="-44" w="16" h="44" fill="#8f9db8"/>
      <obj count="6" shape="line" x="-8" y="-34 + i * 6" x2="8" y2="-36 + i * 6" stroke="#56658a" sw="1.5"/>
      <obj x="-12" y="-58" w="24" h="16" corner="3" fill="#e6ecf6 #9dabc6"/>
      <obj id="mark" y="-76"/>
      <obj id="spark" y="9" al="{clamp(2 - abs(angle - 354) / 7, 0, 1)}">
        <obj like="disc" w="14" fill="#fff" shadow="0 0 22 #fff" blend="add"/>
        <obj count="5" shape="line" x2="20 * sin(i * 45 - 90)" y2="18 * cos(i * 45 - 90)" stroke="#fff" sw="2" corner="1"/>
      </obj>
    </obj>

    <obj id="crank" ang="{angle}">
      <obj x="-84" y="6" w="168" h="80" clip="1"> <obj y="-90" w="168" h="168" shape="oval" fill="#8497bb #62769e"/> </obj>
      <obj x="-29" y="-throw - 29" w="58" h="throw + 58" corner="29" fill="#8fa1c3 #7386ad"/>
      <obj count="3" x="58 * sin(i * 38 - 38) - 7" y="58 * cos(i * 38 - 38) - 7" w="14" h="14" shape="oval" fill="#3d4f76"/>
      <obj like="disc" w="34" fill="#3d4f76" stroke="#dbe3f1" sw="4"/>
    </obj>

    <obj id="rod" y="{wristY}" ang="{-asin(pinX / rodLength)}">
      <obj x="-12" w="24" h="rodLength" fill="#f0c56e #cf9738" shadow="0 0 10 #0007"/>
      <obj x="-4.5" y="30" w="9" h="rodLength - 64" corner="4.5" fill="#a87422"/>
      <obj y="rodLength">
        <obj like="disc" w="52" fill="#d9a548"/>
        <obj like="disc" w="28" fill="#dbe3f1" stroke="#a87422" sw="3"/>
      </obj>
      <obj id="mark" y="105"/>
    </obj>

    <obj id="piston" x="-70" y="{wristY - 42}" w="140" h="82" corner="6" fill="#f3f6fb #9fadc8">
      <obj count="3" y="7 + i * 6.5" w="140" h="3" fill="#56658a"/>
      <obj x="70" y="42"> <obj like="disc" w="28" fill="#56658a" stroke="#d9a548" sw="6"/> </obj>
      <obj id="mark" x="24" y="54"/>
    </obj>

    <obj id="glow" x="-71" y="roof" w="142" h="{#gas.h}" shadow="0 0 70 #ff6a1a" blend="add" al="{blaze * 0.8}"/>
  </obj>
</scene>
