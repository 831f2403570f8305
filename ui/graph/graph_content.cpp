#include "ui/graph/graph_content.h"

#include "analysis/accuracy/call_tree.h"
#include "analysis/graph/node_table.h"
#include "widgets/text.h"

#include <QCoreApplication>

#include <cmath>

namespace ui {
namespace {

using widgets::qt;

class BoxWords {
    Q_DECLARE_TR_FUNCTIONS(ui::BoxWords)
public:
    static QString magnitude(float value) {
        return value < 0 ? QString() : std::isinf(value) ? tr("NaN or Inf") : qt(model::formatNumber(value));
    }

    // The target shows its error, and the golden beside it the shape.
    static QString note(const analysis::PicturedGraph& pictured, model::BoxRef ref, bool open,
                        widgets::ColourBy by) {
        const model::BoxMarks& marks = open ? pictured.faceOf(ref).own : pictured.faceOf(ref).worst;
        if (by == widgets::ColourBy::Magnitude)
            return magnitude(marks.magnitude);
        if (by == widgets::ColourBy::RecordedIndex && ref.side == 0 && marks.recordedIndex >= 0)
            return QString::number(marks.recordedIndex, 'g', 3);
        if (by == widgets::ColourBy::Verdict && ref.side == 0 && marks.error >= 0)
            return marks.error > 0 ? qt(model::formatError(marks.error)) : QString();
        return qt(pictured.shapeOf(ref));
    }

    static QString hint(const analysis::PicturedGraph& pictured, model::BoxRef ref) {
        const analysis::NodeFacts* facts = pictured.factsOf(ref);
        const model::BoxFace& face = pictured.faceOf(ref);
        QStringList lines{facts ? qt(pictured.nameOf(ref)) : qt(pictured.labelOf(ref))};
        if (facts && pictured.graph->hasGolden() &&
            (facts->place != model::noIndex || facts->partner == model::noIndex))
            lines << qt(analysis::verdictTitle(facts->verdict, facts->blame));
        if (face.own.error >= 0)
            lines << tr("Error: %1").arg(qt(model::formatError(face.own.error)));
        if (face.worst.error > face.own.error)
            lines << tr("Worst error inside: %1").arg(qt(model::formatError(face.worst.error)));
        if (!pictured.shapeOf(ref).empty())
            lines << tr("Output: %1").arg(qt(pictured.shapeOf(ref)));
        if (face.own.magnitude >= 0)
            lines << tr("Largest magnitude: %1").arg(magnitude(face.own.magnitude));
        if (facts && facts->overflow != analysis::OverflowLevel::None)
            lines << tr("Overflow: %1").arg(qt(analysis::overflowTitle(facts->overflow)));
        if (face.own.recordedIndex >= 0)
            lines << tr("The file's index: %1").arg(face.own.recordedIndex);
        return lines.join('\n');
    }
};

} // namespace

widgets::GraphCanvas::Content graphContent(const analysis::PicturedGraph& pictured,
                                           const widgets::GraphCanvas& canvas) {
    const auto& recorded = pictured.graph->target.tree.dump->graph;
    return {pictured.diagram,
            [pictured, &canvas](model::BoxRef ref, bool open) {
                return widgets::BoxText{
                    widgets::shortened(qt(pictured.labelOf(ref)), 200),
                    widgets::shortened(BoxWords::note(pictured, ref, open, canvas.scene().colourBy), 60)};
            },
            [pictured](model::BoxRef ref) { return BoxWords::hint(pictured, ref); },
            [pictured](model::BoxRef ref) { return pictured.counterpartOf(ref); },
            {},
            recorded ? recorded->bands : std::vector<model::RecordedGraph::Band>()};
}

} // namespace ui
