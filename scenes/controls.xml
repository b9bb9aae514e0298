<!-- A sheet of the controls in controls/kit.xml. To use them in a scene of your own, copy that folder and the include. -->
<scene nm="Controls" w="1280" h="720" bg="#f1f2fa">
  <include file="controls/light.xml"/>
  <var id="tried"/>

  <obj w="1280" h="720" fill="#f8f8fe #e6e9f7"/>
  <obj x="48" y="36" size="34" color="ink" rich="1" text="[b]Controls[/b]"/>
  <obj x="48" y="82" size="15" color="muted" text="Eight templates from one include, drawn with shapes and text alone."/>

  <obj id="victory" x="1032" y="56" w="200" size="14" align="right" color="muted" text="{tried} of 8 tried">
    <st id="trying"> <when if="tried == 8" go="won"/> </st>
    <st id="won"> <init text="You have tried them all" color="#0e8f68"/> </st>
    <obj count="8" x="12 + i * 24" y="28" w="20" h="6" corner="3" fill="{if(i &lt; tried, '#19b786', edge)}" glide="250"/>
  </obj>

  <!-- A card gets its tick the first time that its "used" is true. -->
  <template id="card" w="278" h="264" corner="20" fill="paper" shadow="0 8 24 #252b6018">
    <st id="new"> <when if="used" do="tried += 1" go="ticked"/> </st>
    <st id="ticked"/>
    <obj x="24" y="22" size="17" color="ink" rich="1" text="[b]{title}[/b]"/>
    <obj x="232" y="21" w="22" h="22" shape="oval" fill="{if(parent.st == 'new', well, '#19b786')}" glide="250">
      <obj shape="line" x="6.5" y="11.5" x2="9.7" y2="14.7" stroke="#fff" sw="2" corner="1"/>
      <obj shape="line" x="9.7" y="14.7" x2="15.5" y2="8" stroke="#fff" sw="2" corner="1"/>
    </obj>
  </template>
  <template id="note" x="24" y="226" w="230" size="13" color="muted"/>

  <obj id="buttons" like="card" x="48" y="128">
    <var id="title" val="'Button'"/> <var id="used" val="{tickets > 0}"/>
    <var id="tickets"/>
    <obj id="add" like="button" x="24" y="78" w="230" text="Add a ticket"> <st id="pressed"> <init do="tickets += 1"/> </st> </obj>
    <obj id="remove" like="plainButton" x="24" y="138" w="230" text="Remove one">
      <var id="enabled" val="{tickets > 0}"/>
      <st id="pressed"> <init do="tickets -= 1"/> </st>
    </obj>
    <obj like="note" text="Tickets in the basket: {tickets}"/>
  </obj>

  <obj id="toggles" like="card" x="350" y="128">
    <var id="title" val="'Toggle'"/> <var id="used" val="{not #guide.on or #captions.on or not #map.on}"/>
    <obj id="guide" like="toggle" x="24" y="72" w="230" text="Audio guide"> <var id="on" val="1"/> </obj>
    <obj id="captions" like="toggle" x="24" y="118" w="230" text="Captions"/>
    <obj id="map" like="toggle" x="24" y="164" w="230" text="Floor map"> <var id="on" val="1"/> </obj>
    <obj like="note" text="{#guide.on + #captions.on + #map.on} of 3 are on"/>
  </obj>

  <obj id="sliders" like="card" x="652" y="128">
    <var id="title" val="'Slider'"/> <var id="used" val="{#volume.value != 60}"/>
    <obj id="bar" count="23" x="25 + i * 10.1" y="{146 - h}" w="6" corner="3" glide="120"
         h="{8 + (14 + 2.2 * i) * (0.72 + 0.28 * sin(i * 77))}" fill="{if(i &lt; #volume.value * 0.23, accent, well)}"/>
    <obj id="volume" like="slider" x="24" y="162" w="230"> <var id="value" val="60"/> </obj>
    <obj like="note" text="Volume: {#volume.value}%"/>
  </obj>

  <obj id="pages" like="card" x="954" y="128">
    <var id="title" val="'Tabs'"/> <var id="used" val="{#period.chosen != 0}"/>
    <var id="visitors" list="'1,284', '8,930', '36,512'"/>
    <obj id="period" like="tabs" x="24" y="68" w="230">
      <var id="names" list="'Day', 'Week', 'Month'"/> <obj id="tab" like="tab" count="3"/>
    </obj>
    <obj count="10" x="24 + i * 23.5" y="{208 - h}" w="18" h="{22 + 6 * shuffle(i, 10, #period.chosen)}" corner="5"
         fill="#7a6ff5 #c9c4fb" glide="320" ease="out-cubic"/>
    <obj like="note" text="{visitors[#period.chosen]} visitors"/>
  </obj>

  <obj id="fields" like="card" x="48" y="416">
    <var id="title" val="'Text field'"/> <var id="used" val="{#name.value != ''}"/>
    <obj like="note" y="62" text="Name"/>
    <obj id="name" like="field" x="24" y="82" w="230"> <var id="prompt" val="'Click here and type'"/> </obj>
    <obj like="note" y="140" text="Home town"/>
    <obj id="town" like="field" x="24" y="160" w="230"> <var id="value" val="'Reykjavík'"/> </obj>
    <obj like="note" text="{if(used, 'Hello, ' + sub(#name.value, 0, 14) + '!', 'Enter ends the typing')}"/>
  </obj>

  <obj id="lists" like="card" x="350" y="416">
    <var id="title" val="'Scrolling list'"/> <var id="used" val="{#room.chosen != 1}"/>
    <obj id="room" like="list" x="24" y="60" w="230" h="152">
      <var id="chosen" val="1"/>
      <var id="names" list="'Entrance hall', 'Steam engines', 'Clocks', 'Early flight', 'Printing', 'Radio', 'Navigation',
                            'Textiles', 'Optics', 'Railways', 'Computing', 'Space'"/>
      <obj id="row" like="row" count="12"/>
    </obj>
    <obj like="note" text="Room {#room.chosen + 1}: {#room.names[#room.chosen]}"/>
  </obj>

  <obj id="dialogs" like="card" x="652" y="416">
    <var id="title" val="'Dialog'"/> <var id="used" val="{#confirm.st == 'open'}"/>
    <var id="booked"/>
    <obj x="24" y="62" w="230" h="84" corner="12" fill="well">
      <obj x="14" y="14" w="56" h="56" corner="12" fill="#ff9d6c #f0587f" size="13" align="center" valign="middle" text="14:30"/>
      <obj x="84" y="22" size="15" color="ink" text="Guided tour"/>
      <obj x="84" y="45" size="13" color="muted" text="45 minutes"/>
    </obj>
    <obj id="book" like="button" x="24" y="160" w="230" text="Book a place…"> <st id="pressed"> <set obj="confirm" st="open"/> </st> </obj>
    <obj like="note" text="Places booked: {booked}"/>
  </obj>

  <obj id="tips" like="card" x="954" y="416">
    <var id="title" val="'Tooltip'"/> <var id="used" val="{count(#swatch, #hint.st == 'shown') > 0}"/>
    <var id="tints" list="'#5548e8', '#19b786', '#ffb23e', '#f0587f'"/>
    <var id="names" list="'Indigo', 'Jade', 'Saffron', 'Rose'"/>
    <obj id="swatch" count="4" x="24 + i * 60" y="112" w="50" h="50" shape="oval" shadow="0 5 12 #10143030"
         fill="{mix(tints[i], '#fff', 0.3)}" fill2="{tints[i]}">
      <obj id="hint" like="tooltip"> <var id="tip" val="{names[i]}"/> </obj>
    </obj>
    <obj like="note" text="Rest the pointer on a colour"/>
  </obj>

  <obj id="confirm" like="dialog" w="1280" h="720">
    <var id="heading" val="'Book the guided tour?'"/> <var id="yes" val="'Book'"/>
    <var id="message" val="'It leaves the entrance hall at 14:30, and is free with your ticket.'"/>
    <st id="accepted"> <init do="#dialogs.booked += 1"/> </st>
  </obj>
</scene>
