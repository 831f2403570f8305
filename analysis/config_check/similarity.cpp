#include "analysis/config_check/similarity.h"

#include <QString>

#include <unordered_map>
#include <vector>

namespace analysis::config {
namespace {

struct TextStretches {
    std::size_t aBegin, aEnd, bBegin, bEnd;
};

// In a long text, the characters that are frequent start no match. They only extend one.
std::u32string withoutPopularCharacters(std::u32string text) {
    constexpr std::size_t longText = 200;
    if (text.size() < longText)
        return text;
    std::unordered_map<char32_t, std::size_t> counts;
    for (const char32_t character : text)
        ++counts[character];
    for (char32_t& character : text)
        character = counts[character] > text.size() / 100 + 1 ? char32_t{0xFFFF'FFFF} : character;
    return text;
}

// The earliest in a, and then in b.
TextStretches longestCommonText(const std::u32string& a, const std::u32string& b,
                                const std::u32string& rareInB, const TextStretches& in) {
    TextStretches best{in.aBegin, in.aBegin, in.bBegin, in.bBegin};
    std::vector<std::size_t> lengths(in.bEnd - in.bBegin);
    for (std::size_t i = in.aBegin; i < in.aEnd; ++i) {
        for (std::size_t j = in.bBegin, before = 0; j < in.bEnd; ++j) {
            const std::size_t length = a[i] == rareInB[j] ? before + 1 : 0;
            before = std::exchange(lengths[j - in.bBegin], length);
            if (length > best.aEnd - best.aBegin)
                best = {i + 1 - length, i + 1, j + 1 - length, j + 1};
        }
    }
    for (; best.aBegin > in.aBegin && best.bBegin > in.bBegin && a[best.aBegin - 1] == b[best.bBegin - 1];
         --best.aBegin)
        --best.bBegin;
    for (; best.aEnd < in.aEnd && best.bEnd < in.bEnd && a[best.aEnd] == b[best.bEnd]; ++best.aEnd)
        ++best.bEnd;
    return best;
}

} // namespace

double Similarity::operator()(const std::string& a, const std::string& b) {
    constexpr std::int64_t stepsToStart = 200;
    if (a == b)
        return 1;
    if (!spend(stepsToStart + std::ssize(a) + std::ssize(b)))
        return 0;
    const std::u32string first = QString::fromStdString(a).toStdU32String();
    const std::u32string second = QString::fromStdString(b).toStdU32String();
    const std::u32string rare = withoutPopularCharacters(second);
    std::size_t matched = 0;
    for (std::vector<TextStretches> open{{0, first.size(), 0, second.size()}}; !open.empty();) {
        const TextStretches in = open.back();
        open.pop_back();
        if (!spend(static_cast<std::int64_t>((in.aEnd - in.aBegin) * (in.bEnd - in.bBegin))))
            return 0;
        const TextStretches match = longestCommonText(first, second, rare, in);
        if (match.aEnd == match.aBegin)
            continue;
        matched += match.aEnd - match.aBegin;
        open.push_back({in.aBegin, match.aBegin, in.bBegin, match.bBegin});
        open.push_back({match.aEnd, in.aEnd, match.bEnd, in.bEnd});
    }
    return 2.0 * static_cast<double>(matched) / static_cast<double>(first.size() + second.size());
}

} // namespace analysis::config
