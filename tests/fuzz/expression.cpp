// Takes the input as an expression, and tries it in each sort of place that a scene has for one.
#include "tests/fuzz/play.hpp"

#include <array>
#include <string_view>

namespace {

constexpr std::string_view before = R"(<var id="score"/><var id="name" val="'Zoë'"/><var id="list" list="3, 1, 4"/>
    <obj id="hero" w="20" h="20" x="{mouse.x}"><var id="lives" val="3"/><st id="up"><move dy="90" tm="700"/></st></obj>
    <obj id="card" count="2" x="30 * i"><var id="face" list="'a', 'b'"/>
      <obj id="pip" count="2" w="9" h="9"><var id="k" val="i"/>)";
constexpr std::string_view after = R"(<st id="down"/></obj></obj>)";

/// The input goes between the two parts.
constexpr std::array<std::array<std::string_view, 2>, 8> places = {{
    {R"(<st><time tm="20" time="0" do=")", R"("/></st>)"},
    {R"(<st><when do="score += 1" if=")", R"("/></st>)"},
    {R"(<st><phys vx="0.1" ay="1" if=")", R"("/></st>)"},
    {R"(<st><init glide="50" w="{)", R"(}"/></st>)"},
    {R"(<st><init text="{)", R"(}"/></st>)"},
    {R"(<st><set st="up" obj=")", R"("/></st>)"},
    {R"(<st><set st="up" obj="hero" where=")", R"("/></st>)"},
    {R"(<var id="start" val=")", R"("/>)"},
}};

} // namespace

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    std::string text;
    for (const char c : std::string_view(data, size))
        text += c == '"' ? "&quot;" : c == '<' ? "&lt;" : c == '&' ? "&amp;" : std::string(1, c);
    for (const auto& [start, end] : places)
        sp::test::loadAndPlay(std::string(before).append(start).append(text).append(end).append(after));
    return 0;
}
