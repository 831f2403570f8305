#include "importers/msprobe/vis_bands.h"

#include "importers/io/lenient_json.h"
#include "importers/msprobe/result_cells.h"

#include <algorithm>
#include <charconv>

namespace importers::msprobe {
namespace {

using VisBand = model::RecordedGraph::Band;

std::vector<VisBand> usualVisBands(model::DumpMode mode, bool older) {
    if (!older)
        return {{0, 0.3, 0xFFFCF3}, {0.3, 0.6, 0xFFDC7F}, {0.6, 1, 0xFF704D}};
    if (mode == model::DumpMode::Checksums)
        return {{0, 0, 0xFF704D}, {1, 1, 0xFFFCF3}};
    const double parts = mode == model::DumpMode::Tensors ? 20 : 5;
    return {{0, 1 / parts, 0xFFFCF3},
            {1 / parts, 2 / parts, 0xFFEDBE},
            {2 / parts, 3 / parts, 0xFFDC7F},
            {3 / parts, 4 / parts, 0xFFC62E},
            {4 / parts, 1, 0xFF704D}};
}

std::uint32_t bandLightness(const VisBand& band) {
    return (band.rgb >> 16) + (band.rgb >> 8 & 0xFF) + (band.rgb & 0xFF);
}

} // namespace

VisBands::VisBands(std::string_view colors, model::DumpMode mode, bool older) {
    std::vector<std::pair<VisBand, Verdict>> found;
    for (const JsonMember& color : LenientJson::membersOf(colors)) {
        const JsonMembers about = LenientJson::membersOf(color.value.raw);
        const JsonMembers range = LenientJson::membersOf(memberOf(about, "value").raw);
        if (range.size() != 2 || !range[0].value.finiteNumber() || !range[1].value.finiteNumber())
            continue;
        VisBand band{*range[0].value.finiteNumber(), *range[1].value.finiteNumber()};
        if (const std::string_view hex = color.key.raw; hex.size() >= 7)
            std::from_chars(hex.data() + 1, hex.data() + 7, band.rgb, 16);
        found.emplace_back(band, verdictWord(memberOf(about, "accuracy_level").raw).value_or(Verdict::None));
    }
    std::ranges::stable_sort(found, {}, [](const auto& band) { return band.first.low; });
    for (const auto& [band, verdict] : found) {
        bands.push_back(band);
        m_verdicts.push_back(verdict);
    }
    if (bands.empty())
        bands = usualVisBands(mode, older);
    m_verdicts.resize(bands.size());
    // Older tables name no verdicts. Of their five bands two warn and two are errors, and for checksums 1
    // means equal.
    const bool highIsGood =
        bands.back().low == bands.back().high && bandLightness(bands.back()) > bandLightness(bands.front());
    for (std::size_t index = 0; index < bands.size(); ++index) {
        const std::size_t badness = highIsGood ? bands.size() - 1 - index : index;
        const bool bad = badness + 1 == bands.size() || badness * 5 >= bands.size() * 3;
        if (m_verdicts[index] == Verdict::None)
            m_verdicts[index] = badness == 0 ? Verdict::Pass : bad ? Verdict::Error : Verdict::Warning;
    }
}

VisBands::Verdict VisBands::verdictOf(double index) const {
    const auto above = std::ranges::upper_bound(bands, index, {}, &VisBand::low) - bands.begin();
    return m_verdicts[static_cast<std::size_t>(std::max<std::ptrdiff_t>(above, 1) - 1)];
}

} // namespace importers::msprobe
