#include "engine/files/json.hpp"

#include <doctest/doctest.h>

using namespace sp::files;

TEST_CASE("JSON is read as the library's own reader has it, less its comments") {
    const std::string text =
        R"({"a": [1, -2, 0.5, true, null, {"": {}}, [[]]], "b": {"c": "\u00e9\n"}, "d": 1, "d": 2})";
    CHECK(parseJson("// edited\n" + text + "/* by hand */") == nlohmann::json::parse(text));
    CHECK(parseJson(R"("a")") == "a");
}

TEST_CASE("one JSON object can keep the order of its members, and their repeats") {
    CHECK(
        parseJson(R"({"frames": {"z": 1, "frames": {"b": 2}, "z": [3]}, "a": [{"frames": [{}]}]})", "frames").dump() ==
        R"({"a":[{"frames":[{}]}],"frames":[["z",1],["frames",{"b":2}],["z",[3]]]})");
}

TEST_CASE("a slip in JSON is given with its line") {
    CHECK_THROWS_WITH(parseJson("{\n\"a\": 3,5\n}"), "it is damaged at its line 2, which is not good JSON");
    CHECK_THROWS_WITH(parseJson("{\n\"a\": \"open\n}"), "it is damaged at its line 2, which is not good JSON");
    CHECK_THROWS_WITH(parseJson("{\n\n\"a\": 3"), "it is damaged at its line 3, where it is cut short");
    CHECK_THROWS_WITH(parseJson(""), "it is damaged at its line 1, where it is cut short");
}
