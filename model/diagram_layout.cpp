#include "model/diagram_layout.h"

#include <algorithm>

namespace model {

DiagramLayout::DiagramLayout(DiagramPtr diagram, const DiagramLayout* earlier)
    : m_diagram(std::move(diagram)), m_open(m_diagram->boxes.size()) {
    std::vector<std::uint64_t> keys;
    for (std::uint32_t box = 1; earlier && box < earlier->m_open.size(); ++box) {
        if (earlier->m_open[box])
            keys.push_back(earlier->m_diagram->boxes[box].key);
    }
    std::ranges::sort(keys);
    for (std::uint32_t box = 1; !keys.empty() && box < m_open.size(); ++box)
        m_open[box] =
            m_diagram->hasChildren(box) && std::ranges::binary_search(keys, m_diagram->boxes[box].key);
    arrange();
}

void DiagramLayout::arrange() {
    const std::vector<Box>& boxes = m_diagram->boxes;
    m_open[0] = true;
    m_shown.assign(1, {0, closedWidth});
    std::vector<std::size_t> around{0}; // the open boxes that have not ended yet
    double y = gap;
    const auto end = [&](std::size_t place) {
        PlacedBox& inner = m_shown[place];
        inner.bottom = y;
        y += gap;
        float& outer = m_shown[around.back()].width;
        outer = std::max(outer, inner.width + static_cast<float>(2 * padding));
    };
    for (std::uint32_t box = 1; box < boxes.size();) {
        m_shown.push_back({box, closedWidth, y});
        y += rowHeight;
        if (m_open[box]) {
            around.push_back(m_shown.size() - 1);
            y += gap;
        } else {
            end(m_shown.size() - 1);
        }
        box = m_open[box] ? box + 1 : boxes[box].end;
        while (around.size() > 1 && boxes[m_shown[around.back()].box].end <= box) {
            const std::size_t place = around.back();
            around.pop_back();
            end(place);
        }
    }
    m_shown[0].bottom = y;
}

const PlacedBox* DiagramLayout::placeOf(std::uint32_t box) const {
    const auto found = std::ranges::lower_bound(m_shown, box, {}, &PlacedBox::box);
    return found != m_shown.end() && found->box == box ? &*found : nullptr;
}

std::uint32_t DiagramLayout::visibleFor(std::uint32_t box) const {
    return std::prev(std::ranges::upper_bound(m_shown, box, {}, &PlacedBox::box))->box;
}

std::vector<const PlacedBox*> DiagramLayout::within(double top, double bottom) const {
    std::vector<const PlacedBox*> found;
    auto next = std::ranges::upper_bound(m_shown, top, {}, &PlacedBox::top);
    for (std::uint32_t box = next != m_shown.begin() ? std::prev(next)->box : noIndex; box != noIndex;
         box = m_diagram->boxes[box].parent) {
        if (const PlacedBox* placed = placeOf(box); placed->bottom >= top)
            found.push_back(placed);
    }
    std::ranges::reverse(found);
    for (; next != m_shown.end() && next->top <= bottom; ++next)
        found.push_back(&*next);
    return found;
}

void DiagramLayout::setOpen(std::uint32_t box, bool open, bool withAllInside) {
    for (std::uint32_t inner = box; inner < (withAllInside ? m_diagram->boxes[box].end : box + 1); ++inner)
        m_open[inner] = open && m_diagram->hasChildren(inner);
    arrange();
}

void DiagramLayout::reveal(std::uint32_t box) {
    if (placeOf(box))
        return;
    for (box = m_diagram->boxes[box].parent; box != noIndex; box = m_diagram->boxes[box].parent)
        m_open[box] = true;
    arrange();
}

} // namespace model
