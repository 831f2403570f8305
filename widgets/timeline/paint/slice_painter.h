// Draws slices, at a cost that follows the pixels and not the slices.
#pragma once

#include "widgets/timeline/paint/label_batch.h"
#include "widgets/timeline/paint/raster.h"
#include "widgets/timeline/scene.h"

namespace widgets {

class SlicePainter {
public:
    explicit SlicePainter(const QFont& font) : m_labels(font), m_dimmedLabels(font) {}

    // All slice tracks of the pane that are in view. `ground` is a line of the background, for all the pane.
    void paint(const Scene& scene, const Pane& pane, const Raster& raster, const std::vector<QRgb>& ground);
    // Draws the labels of all tracks painted since the last call.
    void drawLabels(QPainter& painter);

private:
    struct RankCache {
        std::vector<std::uint8_t> shades; // by label
        std::unordered_map<model::StringId, ShapedText> names;
        std::unordered_map<model::StringId, ShapedText> dimmedNames;
    };
    struct Pass;
    struct Piece {
        model::TimeRange time;
        model::SliceId shown;
        model::SliceId longest;
        model::LabelId label;
        model::SliceKind kind;
        bool dimmed;
        bool zeroLength;
    };

    // One row of one track.
    struct Strip {
        const TrackNode* node = nullptr;
        int row = 0;
        Band band;
        bool labelled = false;
        std::vector<Piece> pieces;
    };

    static void gather(const Scene& scene, Strip& strip);
    RankCache& cacheOf(const model::Rank& rank);

    void paintPiece(const Pass& pass, const Piece& piece);
    void addLabel(const Pass& pass, model::SliceId id, bool dimmed, double left, double right);
    void drawZeroMarks(const Raster& raster, Band band);

    LabelBatch m_labels;
    LabelBatch m_dimmedLabels;
    std::unordered_map<const model::Rank*, RankCache> m_caches;
    std::vector<Strip> m_strips; // kept for their memory
    std::vector<QRgb> m_line;
    std::vector<std::pair<int, QRgb>> m_zeroMarks;
};

} // namespace widgets
