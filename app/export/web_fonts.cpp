#include "app/export/web_fonts.hpp"

#include "engine/base/text.hpp"
#include "engine/base/unicode.hpp"
#include "engine/text/face.hpp"
#include "engine/text/harfbuzz.hpp"

#include <hb-subset.h>

#include <algorithm>

namespace sp::app {
namespace {

using text::own;

/// What the player or HarfBuzz may set although no text has it: spaces and hyphens, the circle under an accent that
/// stands alone, the sign for a damaged character, and the emoji by which a font of emoji is known.
constexpr std::u32string_view alwaysKept = U"\u00a0\u00ad\u2010\u2011\u2026\u25cc\ufffd\U0001F600";

bool readsStrings(const Scene& scene, const Phrase& phrase) {
    return std::ranges::any_of(phrase.parts, [&](const Phrase::Part& part) {
        // A group query has an End of its own.
        for (Index at = part.value.start, ends = part.value ? 1 : 0; ends > 0; ++at) {
            const expr::Op op = scene.code[at].op;
            if (op == expr::Op::LoadString)
                return true;
            ends = op == expr::Op::Query ? ends + 1 : op == expr::Op::End ? ends - 1 : ends;
        }
        return false;
    });
}

/// It does not follow which string goes where.
bool mayShowSharedString(const Scene& scene) {
    const std::span<const Variable> shared = scene.kinds[Scene::sharedKind].variables.of(scene.variables);
    const bool sharesString = std::ranges::count(shared, expr::Type::String, &Variable::type) > 0;
    const auto reads = [&](const Phrase& phrase) { return readsStrings(scene, phrase); };
    return sharesString &&
           (std::ranges::any_of(scene.phrases, reads) || std::ranges::any_of(scene.translatedPhrases, reads));
}

std::string wordsOf(const GatheredGame& game) {
    std::string words;
    std::set<const Glossary*> glossaries; // rooms share them
    for (const GatheredGame::Room& room : game.rooms) {
        const Scene& scene = *room.scene;
        for (const Phrase& phrase : scene.phrases) {
            for (const Phrase::Part& part : phrase.parts)
                words += part.literal;
        }
        for (const std::vector<std::string>* const texts : {&scene.literals, &scene.stateNames}) {
            for (const std::string& one : *texts)
                words += one;
        }
        for (const Resource& resource : scene.resources) // a placeholder is labelled with its id
            words += resource.id;
        for (const Translation& translation : scene.translations)
            glossaries.insert(translation.glossary.get());
    }
    for (const Glossary* const glossary : glossaries) {
        for (const auto& [source, entry] : glossary->entries)
            words += entry.target;
    }
    return words;
}

/// HarfBuzz mirrors brackets, takes a letter apart from its accents, and puts them together, as suits the font.
void addOtherForms(const hb_set_t* inFont, std::set<char32_t>& kept) {
    hb_unicode_funcs_t* const unicode = hb_unicode_funcs_get_default();
    hb_codepoint_t base = 0;
    hb_codepoint_t mark = 0;
    for (std::size_t before = 0; std::exchange(before, kept.size()) < kept.size();) {
        for (const char32_t point : std::set(kept)) {
            kept.insert(hb_unicode_mirroring(unicode, point));
            if (hb_unicode_decompose(unicode, point, &base, &mark))
                kept.insert({base, mark});
        }
        for (hb_codepoint_t point = HB_SET_VALUE_INVALID; hb_set_next(inFont, &point);) {
            if (hb_unicode_decompose(unicode, point, &base, &mark) && kept.contains(base) && kept.contains(mark))
                kept.insert(point);
        }
    }
}

/// For these scripts HarfBuzz reaches for characters that Unicode does not tie to the text's: Arabic's joined forms,
/// the halves of a vowel, the parts of a syllable.
bool hasOwnShaper(char32_t point) {
    return (point >= 0x590 && point < 0x1d00) || (point >= 0xa800 && point < 0xd800);
}

} // namespace

std::optional<std::set<char32_t>> charactersOf(const GatheredGame& game, Page page) {
    for (const GatheredGame::Room& room : game.rooms) {
        if (room.scene->lists.has(Tag::Typing) || (page == Page::Authors && mayShowSharedString(*room.scene)))
            return std::nullopt;
    }
    const std::string words = wordsOf(game);
    std::string inAnyCase = words + "\u03c2\u03c3"; // the small sigma depends on its place
    for (const LetterCase letterCase : {LetterCase::Lower, LetterCase::Upper})
        appendInCase(inAnyCase, words, letterCase);
    const std::u32string points = codePoints(inAnyCase).append(alwaysKept);
    std::set<char32_t> characters(points.begin(), points.end());
    for (char32_t point = U' '; point <= U'~'; ++point)
        characters.insert(point);
    return characters;
}

std::string fontForWeb(const files::File& font, const std::optional<std::set<char32_t>>& characters) {
    const std::shared_ptr<const text::Face> face = text::Face::open(font);
    // The subsetter does not follow the rules in Apple's tables.
    if (!characters || hasAnyTable(face->bytes(), {"morx", "mort", "kerx"}) ||
        std::ranges::any_of(*characters, [&](char32_t point) { return hasOwnShaper(point) && face->has(point); }))
        return face->bytes();

    hb_face_t* const tables = hb_font_get_face(face->shaper());
    const auto inFont = own(hb_set_create(), hb_set_destroy);
    hb_face_collect_unicodes(tables, inFont.get());
    std::set<char32_t> kept = *characters;
    addOtherForms(inFont.get(), kept);

    const auto wanted = own(hb_subset_input_create_or_fail(), hb_subset_input_destroy);
    const auto setOf = [&](hb_subset_sets_t which) { return hb_subset_input_set(wanted.get(), which); };
    for (const char32_t point : kept)
        hb_set_add(setOf(HB_SUBSET_SETS_UNICODE), point);
    hb_set_add_range(setOf(HB_SUBSET_SETS_UNICODE), 0xf020, 0xf0ff); // where a symbol font keeps its glyphs
    // The old kerning table cannot be cut, so it is kept whole, and glyphs keep the numbers by which it knows them.
    hb_set_del(setOf(HB_SUBSET_SETS_DROP_TABLE_TAG), HB_TAG('k', 'e', 'r', 'n'));
    hb_set_add(setOf(HB_SUBSET_SETS_NO_SUBSET_TABLE_TAG), HB_TAG('k', 'e', 'r', 'n'));
    hb_subset_input_set_flags(wanted.get(), HB_SUBSET_FLAGS_RETAIN_GIDS | HB_SUBSET_FLAGS_NO_HINTING |
                                                HB_SUBSET_FLAGS_NOTDEF_OUTLINE);

    const auto subset = own(hb_subset_or_fail(tables, wanted.get()), hb_face_destroy);
    if (!subset)
        return face->bytes();
    const auto blob = own(hb_face_reference_blob(subset.get()), hb_blob_destroy);
    return {hb_blob_get_data(blob.get(), nullptr), hb_blob_get_length(blob.get())};
}

bool hasAnyTable(std::string_view font, std::initializer_list<const char*> tables) {
    const auto blob =
        own(hb_blob_create(font.data(), static_cast<unsigned>(font.size()), HB_MEMORY_MODE_READONLY, nullptr, nullptr),
            hb_blob_destroy);
    const auto face = own(hb_face_create(blob.get(), 0), hb_face_destroy);
    return std::ranges::any_of(tables, [&](const char* name) {
        const auto table = own(hb_face_reference_table(face.get(), hb_tag_from_string(name, -1)), hb_blob_destroy);
        return hb_blob_get_length(table.get()) > 0;
    });
}

} // namespace sp::app
