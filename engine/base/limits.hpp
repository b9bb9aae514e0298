#pragma once

#include <cstddef>
#include <cstdint>

/// What the player refuses. docs/reference/limits.md states the same figures for authors.
namespace sp::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20U;

inline constexpr std::size_t fileBytes = 256 * mebibyte;
/// Both of a pack's file and of all that it unpacks to.
inline constexpr std::uint64_t packBytes = std::uint64_t{4096} * mebibyte;
inline constexpr std::size_t filesInPack = 200'000;
inline constexpr std::size_t objects = 1'000'000;
inline constexpr std::size_t elements = 12'000'000;
inline constexpr std::size_t valueBytesAfterTemplates = 512 * mebibyte;
inline constexpr std::size_t variables = 16'000'000;
inline constexpr std::size_t listItems = 100'000;
inline constexpr std::size_t stringBytes = 65'536;
inline constexpr std::size_t stringBytesInAll = 64 * mebibyte;
inline constexpr std::size_t roundsOfEach = 1'000'000;
/// Properties and variables that are live or tweened at some time, after `count`.
inline constexpr std::size_t bindings = 4'000'000;
inline constexpr std::size_t attributesPerElement = 100;
inline constexpr std::size_t easings = 10'000;
inline constexpr std::size_t includes = 10'000;
inline constexpr std::size_t nesting = 64;
/// Each level takes a texture of the size of the window.
inline constexpr std::size_t layerNesting = 8;
inline constexpr std::size_t imageSide = 16'384;
inline constexpr std::size_t pictureBytes = 1024 * mebibyte;
inline constexpr std::size_t framesPerSheet = 65'536;
inline constexpr std::size_t sheetDescriptionBytes = 32 * mebibyte;
/// The frames of one sheet that a scene's `frame` attributes may search or list, all told.
inline constexpr std::size_t framesSearched = 16'000'000;
/// In a folder from which a pattern picks frames.
inline constexpr std::size_t filesInFolder = 200'000;
inline constexpr std::size_t jpegScans = 100;
/// What is kept of decoded pictures, and of their hit masks, unless the scene on show needs more by itself.
inline constexpr std::size_t pictureCacheBytes = 256 * mebibyte;
inline constexpr std::size_t hitMaskCacheBytes = 128 * mebibyte;
/// Samples a second.
inline constexpr int soundRate = 768'000;
/// The fonts that one font may fall back on, with theirs.
inline constexpr std::size_t fallbackFonts = 64;
inline constexpr std::size_t textCharacters = 32'000'000;
/// The XLIFF files of one scene.
inline constexpr std::size_t translations = 256;
/// Each of: their sizes together; what one's placeholders stand for; the targets of a scene's texts, at each use.
inline constexpr std::size_t translationBytes = 256 * mebibyte;
inline constexpr std::size_t saveSlots = 999;
inline constexpr std::size_t saveBytes = 64 * mebibyte;
/// In the name that `game` gives, which has to fit a folder's name in any script.
inline constexpr std::size_t gameNameCharacters = 60;
inline constexpr std::size_t messages = 100;
/// A load stops after this many errors, repeats included, as a file can hold millions.
inline constexpr std::size_t errorsPerLoad = 10'000;
inline constexpr std::size_t messageCharacters = 300;
/// The size of any number in an attribute; in milliseconds, 31 years.
inline constexpr double number = 1e12;

/// Commands that one object may carry out at one instant, past its allowance, before it is taken to loop.
#ifdef FUZZING_BUILD_MODE_UNSAFE_FOR_PRODUCTION // a fuzzer writes endless loops all the time
inline constexpr std::size_t stepsPerInstant = 1000;
#else
inline constexpr std::size_t stepsPerInstant = 4'000'000;
#endif
/// The same for all objects together in one tick: about a second's work.
inline constexpr std::size_t spareStepsPerTick = 10 * stepsPerInstant;
/// The same, where nothing that the commands decide by has changed, which makes a loop all but certain.
inline constexpr std::size_t stepsWithoutProgress = 10'000;
/// The work of all group queries and string operations in one tick, in instructions: a second's, or a few.
inline constexpr std::size_t bulkWorkPerTick = 50 * stepsPerInstant;
/// How many reads of a value are remembered, so that what depends on it is worked out again only when it changes.
inline constexpr std::size_t dependencies = 4'000'000;
/// The changes of state that `set` may have waiting at once.
inline constexpr std::size_t queuedSets = 16 * objects;
/// Sounds that are not loops, playing at once. Past this the oldest gives way.
inline constexpr std::size_t oneShots = 32;

} // namespace sp::limits
