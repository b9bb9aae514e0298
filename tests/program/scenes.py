"""Small scenes whose state can be read from a pixel."""

# A square from 100, 100 to 200, 200 that clicks turn from red to green and back.
SWITCH = """<scene nm="Switch" w="400" h="300" bg="#00f">
  <obj id="switch" x="100" y="100" w="100" h="100">
    <st id="off"><init color="#f00"/><click go="on"/></st>
    <st id="on"><init color="#0f0"/><click go="off"/></st>
  </obj>
</scene>"""

# The same with a ruler along the top, which grows from the left by a pixel every 100 ms.
TIMED = SWITCH.replace(
    "</scene>",
    """
  <obj id="ruler" x="-10000" w="10000" h="10" color="#ff0"><st id="grow"><move dx="10000" tm="1000000"/></st></obj>
</scene>""",
)


def plain(title, colour, size='w="400" h="300"'):
    return f'<scene nm="{title}" {size} bg="#{bytes(colour).hex()}"/>'


def ruler(window):
    return window.display.grab(0, 5, 400, 1).colours().count((255, 255, 0))
