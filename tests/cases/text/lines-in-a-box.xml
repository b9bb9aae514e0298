<scene w="300" h="200">
  <obj size="20" h="200" valign="middle" text="█"/>
  <obj x="50" size="20" h="200" valign="bottom" text="█"/>
  <obj x="100" size="20" lh="3" text="█\n█"/>
</scene>
<!--
pixel 0 7 85 #000000
pixel 0 7 91 #ffffff
pixel 0 7 109 #ffffff
pixel 0 7 115 #000000
pixel 0 57 173 #000000
pixel 0 57 198 #ffffff
pixel 0 107 2 #ffffff
pixel 0 107 57 #000000
pixel 0 107 62 #ffffff
-->
