<!-- Match three. Swap two neighbours, by two clicks or a drag, to line up three or more of a kind. -->
<scene nm="Gems" w="800" h="600" bg="#161236">
  <res id="cave" file="../assets/gems/cave.png"/>
  <res id="gems" file="../assets/gems/gems.png" cols="6"/>
  <res id="ring" file="../assets/gems/ring.png"/>
  <res id="flash" file="../assets/gems/flash.png"/>
  <res id="button" file="../assets/gems/button.png" cols="3"/>
  <res id="banner" file="../assets/gems/banner.png"/>
  <res id="click" file="../assets/sounds/click.wav"/>
  <res id="slide" file="../assets/sounds/slide.wav"/>
  <res id="miss" file="../assets/sounds/miss.wav"/>
  <res id="match" file="../assets/sounds/match.wav"/>
  <res id="cascade" file="../assets/sounds/found.wav"/>
  <res id="win" file="../assets/sounds/win.wav"/>

  <var id="n" val="8" const="1"/>  <!-- the board is n squares by n; try 5, or 12 -->
  <var id="kinds" val="6" const="1"/>
  <var id="goal" val="1500" const="1"/>

  <!-- Squares are numbered row by row, so the one below square k is k + n. -->
  <var id="kind" count="n * n"/>       <!-- what lies on each square -->
  <var id="fall" count="n * n"/>       <!-- by how many squares it has just fallen -->
  <var id="picked" val="-1"/>          <!-- the square clicked first -->
  <var id="a"/> <var id="b"/>          <!-- the two being swapped -->
  <var id="hintA"/> <var id="hintB"/>  <!-- two that would make a line -->
  <var id="score"/> <var id="swaps"/>
  <var id="still" val="{count(#board.gem, st != 'rest' and st != 'gone') == 0}"/>
  <var id="matches" val="{count(#board.gem, matched)}"/>

  <!-- Inside the board a square is 1 by 1. Its scale makes any number of them fill the frame. -->
  <obj id="board" x="44" y="44" px="0" py="0" sx="512 / n" sy="512 / n">
    <var id="chain"/>  <!-- links in the latest cascade; 0 on a board just dealt -->
    <var id="moves"/> <var id="spare"/> <var id="gap"/> <var id="at"/>

    <!-- At most two kinds would finish a line with the squares dealt before, so two more tries are enough. -->
    <st id="deal">
      <init do="chain = 0" go="survey">
        <each n="n * n" as="k">
          <init do="kind[k] = floor(rand(0, kinds)); fall[k] = n"/>
          <each n="2" as="try"> <init if="#gem[k].left >= 2 or #gem[k].up >= 2" do="kind[k] = (kind[k] + 1) % kinds"/> </each>
        </each>
      </init>
    </st>
    <!-- Make every swap, to the right and downwards, see whether it matches, and take it back. -->
    <st id="survey">
      <init do="moves = 0">
        <each n="n * n" as="k"> <each n="2" as="below">
          <init if="if(below, #gem[k].row, #gem[k].col) &lt; n - 1" do="a = k; b = k + if(below, n, 1)">
            <init do="spare = kind[a]; kind[a] = kind[b]; kind[b] = spare"/>
            <init if="#gem[a].matched or #gem[b].matched" do="moves += 1; hintA = a; hintB = b"/>
            <init do="kind[b] = kind[a]; kind[a] = spare"/>
          </init>
        </each> </each>
        <init if="chain == 0"> <init if="moves > 0" go="pour" else="deal"/> </init>
        <init if="moves > 0" go="play" else="stuck"/>
      </init>
    </st>
    <st id="pour"> <set obj="gem" st="falling"/> <when if="still" go="play"/> </st>
    <st id="play">
      <when if="idle > 6000"> <set obj="gem" where="(i == hintA or i == hintB) and st == 'rest'" st="hinting"/> </when>
    </st>
    <st id="swap">
      <set obj="gem" where="i == a or i == b" st="crossing" do="picked = -1"/> <play res="slide"/>
      <when if="t >= 160" do="spare = kind[a]; kind[a] = kind[b]; kind[b] = spare">
        <init if="matches > 0" do="swaps += 1; chain = 0" go="clear" else="refuse"/>
      </when>
    </st>
    <st id="refuse">
      <set obj="gem" where="st == 'crossing'" st="returning" do="kind[b] = kind[a]; kind[a] = spare"/> <play res="miss"/>
      <when if="still" go="play"/>
    </st>
    <!-- Each link of a cascade is worth more than the last. -->
    <st id="clear">
      <init do="chain += 1; score += 10 * matches * chain">
        <set obj="gem" st="rest"/> <set obj="gem" where="matched" st="bursting"/>
        <set obj="flash" where="#gem[i].matched" st="on"/>
        <play if="chain == 1" res="match"/> <play if="chain > 1" res="cascade"/>
      </init>
      <when if="still" go="refill"/>
    </st>
    <!-- Up each column, a gem falls by the number of gaps beneath it. New ones fill the top. -->
    <st id="refill">
      <init>
        <each n="n" as="column">
          <init do="gap = 0"/>
          <each n="n" as="k">
            <init do="at = (n - 1 - k) * n + column; gap += #gem[at].st == 'gone'"/>
            <init if="#gem[at].st != 'gone'" do="kind[at + gap * n] = kind[at]; fall[at + gap * n] = gap"/>
          </each>
          <each n="gap" as="k"> <init do="kind[k * n + column] = floor(rand(0, kinds)); fall[k * n + column] = gap"/> </each>
        </each>
      </init>
      <set obj="gem" where="fall[i] > 0" st="falling"/>
      <when if="still"> <init if="matches > 0" go="clear"/> <init if="score >= goal" go="finished" else="survey"/> </when>
    </st>
    <st id="stuck"> <time tm="2200" go="deal"/> </st>
    <st id="finished"/>

    <obj id="square" count="n * n" x="i % n" y="floor(i / n)" w="1" h="1" color="#231c52" al="(i % n + floor(i / n)) % 2"/>
    <obj id="ring" res="ring" x="{picked % n}" y="{floor(picked / n)}" w="1" h="1" al="{picked >= 0}"/>

    <!-- A gem belongs to its square and shows whatever lies there. It only ever strays to act a move out. -->
    <obj id="gem" count="n * n" res="gems" c1="{kind[i]}" w="1" h="1" z="{st == 'held' or i == a}">
      <var id="col" val="i % n"/> <var id="row" val="floor(i / n)"/>
      <!-- How many of its kind run on from it, each way. -->
      <var id="left"  val="{if(col > 0        and kind[i - 1] == kind[i], #gem[i - 1].left + 1, 0)}"/>
      <var id="right" val="{if(col &lt; n - 1 and kind[i + 1] == kind[i], #gem[i + 1].right + 1, 0)}"/>
      <var id="up"    val="{if(row > 0        and kind[i - n] == kind[i], #gem[i - n].up + 1, 0)}"/>
      <var id="down"  val="{if(row &lt; n - 1 and kind[i + n] == kind[i], #gem[i + n].down + 1, 0)}"/>
      <var id="matched" val="{left + right >= 2 or up + down >= 2}"/>

      <drag if="parent.st == 'play'" go="held"
            x1="max(col - 1, 0)" x2="min(col + 1, n - 1)" y1="max(row - 1, 0)" y2="min(row + 1, n - 1)"/>
      <st id="rest"> <init x="col" y="row" sx="1" sy="1" ang="0"/> </st>
      <st id="hinting"> <rot ta="-14" tm="100"/> <rot ta="0" tm="1200" ease="out-elastic" go="rest"/> </st>
      <!-- Let go far enough away, it swaps that way. Anything less is a click. -->
      <st id="held">
        <drop if="max(abs(x - col), abs(y - row)) > 0.35"
              do="a = i; b = i + if(abs(x - col) > abs(y - row), if(x > col, 1, -1), if(y > row, n, -n))">
          <set obj="board" st="swap"/>
        </drop>
        <drop if="picked >= 0 and abs(picked % n - col) + abs(floor(picked / n) - row) == 1" do="a = picked; b = i">
          <set obj="board" st="swap"/>
        </drop>
        <drop do="picked = if(picked == i, -1, i)" go="returning"> <play res="click"/> </drop>
      </st>
      <st id="crossing"> <move tx="#gem[a + b - i].col" ty="#gem[a + b - i].row" tm="160" ease="out-quad"/> </st>
      <st id="returning"> <move tx="col" ty="row" tm="160" ease="out-quad" go="rest"/> </st>
      <st id="bursting"> <scale ts="0" tm="240" ease="in-back" go="gone"/> </st>
      <st id="gone"/>
      <st id="falling">
        <init x="col" y="row - fall[i]" sx="1" sy="1"/>
        <phys ay="0.005 * n" ty="row"/> <phys vy="-0.0003 * n" ay="0.005 * n" ty="row" go="rest"/>
      </st>
    </obj>

    <obj id="flash" count="n * n" res="flash" x="i % n" y="floor(i / n)" w="1" h="1" al="0" z="2">
      <var id="tints" list="'#ff8c9c', '#ffe680', '#8cffb0', '#8cd0ff', '#e6a0ff', '#ffffff'"/>
      <st id="off"/>
      <st id="on">
        <init color="tints[kind[i]]" sx="0.7" sy="0.7" al="1"/>
        <scale ts="1.9" tm="380" ease="out-cubic"/> <alpha ta="0" tm="380" ease="in-quad" go="off"/>
      </st>
    </obj>
  </obj>

  <template id="notice" res="banner" x="100" y="176" al="{shown}" sx="{shown}" sy="{shown}" glide="300" ease="out-cubic">
    <obj y="88" w="400" align="center" size="40" text="{heading}" color="#4c2a9c"/>
    <obj y="146" w="400" align="center" size="20" text="{remark}" color="#4a2a35"/>
  </template>
  <obj id="stuck" like="notice">
    <var id="shown" val="{#board.st == 'stuck'}"/>
    <var id="heading" val="'No moves left'"/> <var id="remark" val="'Here come new gems'"/>
  </obj>
  <obj id="victory" like="notice">
    <var id="shown" val="{st == 'won'}"/>
    <var id="heading" val="'Dazzling!'"/> <var id="remark" val="{score + ' points in ' + swaps + ' swaps'}"/>
    <st id="hidden"> <when if="#board.st == 'finished'" go="won"/> </st>
    <st id="won"> <play res="win"/> </st>
  </obj>

  <!-- The cave has a hole for the board, and hides the gems that are still above it. -->
  <obj id="cave" res="cave"/>

  <template id="label" x="594" w="180" align="center" size="15" color="#b9aef0"/>
  <obj id="title" like="label" y="50" size="50" text="Gems" color="#fbf0d5"/>
  <obj like="label" y="164" text="SCORE"/>
  <obj id="counter" like="label" y="184" size="48" text="{score}" color="#f6c660"/>
  <obj id="gauge" x="615" y="253" w="{138 * min(score / goal, 1)}" h="8" color="#35c4b8" glide="400" ease="out-cubic"/>
  <obj like="label" y="276" text="of {goal}"/>
  <obj id="combo" like="label" y="326" size="24" text="Cascade ×{max(#board.chain, 2)}" color="#6cdce0" glide="200"
       al="{#board.chain > 1 and (#board.st == 'clear' or #board.st == 'refill')}"/>
  <obj id="help" like="label" y="384" text="Line up three of a kind. Drag a gem, or click it and then a neighbour."/>

  <obj id="again" res="button" x="594" y="480" c1="{if(down, 2, hover)}">
    <var id="down"/>
    <click do="down = 1"> <play res="click"/> </click>
    <release if="hover" scene="gems.xml" restart="1"/> <release do="down = 0"/>
    <obj like="label" x="0" y="{14 + 4 * down}" size="21" text="New game" color="#fffaea"/>
  </obj>
</scene>
