// What a graph canvas shows, and from where: the open boxes, the zoom, the selection and the colours.
#pragma once

#include "model/diagram_layout.h"

#include <QColor>
#include <QRectF>

namespace widgets {

enum class ColourBy : std::uint8_t { Verdict, Magnitude, Overflow, RecordedIndex };

struct BoxText {
    QString label;
    QString note; // at its right end, where there is room
};

struct GraphScene {
    model::DiagramLayout layout;
    std::function<BoxText(model::BoxRef, bool open)> textOf;
    std::array<QString, 2> titles;
    ColourBy colourBy = ColourBy::Verdict;
    std::vector<model::RecordedGraph::Band> bands;
    std::shared_ptr<const std::vector<model::BoxRef>> hits; // sorted; the rest is dimmed. Null for no search.
    model::BoxRef selected;
    model::BoxRef counterpart;

    QRectF area;         // of both sides, in pixels
    double mapWidth = 0; // of each side's minimap
    double zoom = 1;     // pixels for each unit of the layout
    QPointF origin;      // the layout's point at the middle of a side's top edge

    const model::Diagram& diagram() const { return *layout.diagram(); }
    const model::BoxFace& faceOf(model::BoxRef ref) const { return diagram().boxes[ref.box].faces[ref.side]; }
    // Where one side alone has a module, the other shows no frame around the partners of what it holds.
    bool isDrawn(model::BoxRef ref) const;
    bool isDimmed(model::BoxRef ref) const;

    QRectF paneOf(model::Side side) const;
    QRectF mapOf(model::Side side) const;
    model::Side sideAt(double x) const { return diagram().sides > 1 && x >= area.center().x() ? 1 : 0; }
    // Boxes are wider than their layout by this much, as far as the pane has room, so that long names fit.
    static constexpr double mostWidening = 110;
    QRectF rectOf(const model::PlacedBox& placed, model::Side side) const;
    double bottom() const { return origin.y() + area.height() / zoom; }
    // The innermost.
    model::BoxRef boxAt(QPointF point) const;
    // Keeps the graph in sight.
    void clampOrigin();
};

} // namespace widgets
