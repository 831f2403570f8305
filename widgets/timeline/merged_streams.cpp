// Each row is cut at its widest gaps into a bounded number of segments, and the segments are packed like
// slices. The merged track is then drawn from the rank's own index, with no copy, and still hides nothing.
#include "model/free_rows.h"
#include "widgets/timeline/track_node.h"

namespace widgets {
namespace {

constexpr std::size_t mostSegmentsPerRow = 256;

void cutAtGaps(const model::Slices& slices, model::SliceRange row, std::vector<Segment>& segments) {
    const auto gapBefore = [&](model::SliceId id) { return slices.startNs[id] - slices.endNs(id - 1); };
    const auto stride =
        static_cast<model::SliceId>((row.size() + mostSegmentsPerRow - 1) / mostSegmentsPerRow);
    model::SliceId begin = row.begin;
    for (model::SliceId first = row.begin + 1; first < row.end; first += stride) {
        model::SliceId cut = first;
        for (model::SliceId id = first + 1; id < std::min(first + stride, row.end); ++id)
            cut = gapBefore(id) > gapBefore(cut) ? id : cut;
        segments.push_back({{begin, cut}});
        begin = cut;
    }
    segments.push_back({{begin, row.end}});
}

} // namespace

std::vector<Segment> packSegments(const model::Rank& rank, const std::vector<std::uint32_t>& tracks) {
    const model::Slices& slices = rank.slices;
    std::vector<Segment> segments;
    for (const std::uint32_t track : tracks) {
        for (std::size_t row = 0; row < rank.tracks[track].rowCount(); ++row)
            cutAtGaps(slices, rank.tracks[track].row(row), segments);
    }
    std::ranges::stable_sort(segments, {},
                             [&](const Segment& segment) { return slices.startNs[segment.slices.begin]; });
    model::FreeRows rows;
    for (Segment& segment : segments)
        segment.row = static_cast<int>(
            rows.take({slices.startNs[segment.slices.begin], slices.endNs(segment.slices.end - 1)}));
    std::ranges::sort(segments, {}, [](const Segment& segment) { return segment.slices.begin; });
    return segments;
}

} // namespace widgets
