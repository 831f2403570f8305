// Which boxes of a diagram are open, and where each one in sight stands. Both sides share it.
#pragma once

#include "model/diagram.h"

namespace model {

// Boxes are centred on x = 0. A line of text is 16 units high.
struct PlacedBox {
    std::uint32_t box = 0;
    float width = 0;
    double top = 0;
    double bottom = 0;
};

class DiagramLayout {
public:
    static constexpr double rowHeight = 22; // of a closed box, and of an open one's title
    static constexpr double gap = 9;
    static constexpr double closedWidth = 236;
    static constexpr double padding = 14; // at the sides of an open box, where long edges run

    DiagramLayout() = default;
    // Boxes that were open in `earlier` are open again.
    explicit DiagramLayout(DiagramPtr diagram, const DiagramLayout* earlier = nullptr);

    const DiagramPtr& diagram() const { return m_diagram; }
    // In preorder, and so from the top down. The first is the outermost, and has the size of the whole.
    const std::vector<PlacedBox>& shown() const { return m_shown; }
    // Null for a box inside a closed one.
    const PlacedBox* placeOf(std::uint32_t box) const;
    // The box itself, or the closed one that hides it.
    std::uint32_t visibleFor(std::uint32_t box) const;
    // Those that reach into that band, outer ones first.
    std::vector<const PlacedBox*> within(double top, double bottom) const;

    bool isOpen(std::uint32_t box) const { return m_open[box]; }
    void setOpen(std::uint32_t box, bool open, bool withAllInside = false);
    // Opens all that hold it.
    void reveal(std::uint32_t box);

private:
    void arrange();

    DiagramPtr m_diagram;
    std::vector<bool> m_open;
    std::vector<PlacedBox> m_shown;
};

} // namespace model
