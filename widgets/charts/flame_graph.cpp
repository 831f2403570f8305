#include "widgets/charts/flame_graph.h"

#include "widgets/change.h"
#include "widgets/theme.h"

#include <QKeyEvent>
#include <QPainter>

namespace widgets {

FlameGraph::FlameGraph(QWidget* parent) : Chart(parent) {
    setFocusPolicy(Qt::StrongFocus);
    setAccessibleName(tr("Flame graph"));
}

void FlameGraph::setTree(std::shared_ptr<const model::FlameTree> tree) {
    m_tree = std::move(tree);
    m_dimmedNames.clear();
    zoomTo(0);
}

model::Nanos FlameGraph::highlight(const QString& text) {
    m_dimmedNames.clear();
    update();
    if (!m_tree || text.isEmpty())
        return 0;
    for (model::StringId name = 0; name < m_tree->names.size(); ++name)
        m_dimmedNames.push_back(!qt(m_tree->names[name]).contains(text, Qt::CaseInsensitive));
    model::Nanos totalNs = 0;
    std::vector<bool> counted(m_tree->nodes.size()); // itself, or with a frame above it
    for (std::size_t id = 1; id < counted.size(); ++id) {
        const model::FlameNode& node = m_tree->nodes[id];
        counted[id] = counted[node.parent] || !m_dimmedNames[node.name];
        totalNs += counted[id] && !counted[node.parent] ? node.totalNs : 0;
    }
    return totalNs;
}

void FlameGraph::zoomTo(std::uint32_t node) {
    m_current = node;
    layOut();
    Q_EMIT currentChanged();
}

void FlameGraph::layOut() {
    constexpr int margin = 4;
    constexpr int deepest = 1500; // a widget's height has its limits
    const int rowHeight = fontMetrics().height() + 4;
    struct Pending {
        std::uint32_t node;
        int depth;
        double left;
    };
    m_boxes.clear();
    update();
    if (!m_tree || m_tree->nodes[m_current].widthNs() <= 0)
        return setMinimumHeight(0);
    int depth = 0;
    for (std::uint32_t node = m_current; node != 0; node = m_tree->nodes[node].parent)
        ++depth;
    const double scale = (width() - 2.0 * margin) / static_cast<double>(m_tree->nodes[m_current].widthNs());
    std::vector<Pending> pending{{m_current, depth, margin}};
    for (std::uint32_t node = m_current; node != 0;)
        m_boxes.push_back({node = m_tree->nodes[node].parent,
                           {margin, margin + --depth * rowHeight, width() - 2 * margin, rowHeight}});
    while (!pending.empty()) {
        const Pending box = pending.back();
        pending.pop_back();
        const auto widthOf = [&](std::uint32_t node) {
            return static_cast<double>(m_tree->nodes[node].widthNs()) * scale;
        };
        m_boxes.push_back({box.node,
                           {qRound(box.left), margin + box.depth * rowHeight,
                            qRound(box.left + widthOf(box.node)) - qRound(box.left), rowHeight}});
        depth = std::max(depth, box.depth);
        double left = box.left;
        for (const std::uint32_t child : m_tree->nodes[box.node].children) {
            if (widthOf(child) < 1 || box.depth >= deepest)
                break;
            pending.push_back({child, box.depth + 1, std::exchange(left, left + widthOf(child))});
        }
    }
    setMinimumHeight((depth + 1) * rowHeight + 2 * margin);
}

QRect FlameGraph::placeOf(std::uint32_t node) const {
    const auto found = std::ranges::find(m_boxes, node, &Box::node);
    return found != m_boxes.end() ? found->place : QRect();
}

std::optional<std::uint32_t> FlameGraph::nodeAt(QPoint point) const {
    const auto found =
        std::ranges::find_if(m_boxes, [point](const Box& box) { return box.place.contains(point); });
    return found != m_boxes.end() ? std::optional(found->node) : std::nullopt;
}

QString FlameGraph::describe(std::uint32_t node) const {
    const model::FlameNode& own = m_tree->nodes[node];
    if (compared()) {
        const QString change = durationChangeText(own.changeNs());
        const QString values =
            own.totalNs == 0 ? tr("%1: gone").arg(change)
            : own.baseTotalNs == 0
                ? tr("%1: new").arg(change)
                : tr("%1, from %2 to %3; self from %4 to %5")
                      .arg(change, durationText(own.baseTotalNs), durationText(own.totalNs),
                           durationText(own.baseSelfNs), durationText(own.selfNs));
        return own.totalNs > 0 && own.goneNs > 0
                   ? tr("%1; the frames gone from under it took %2").arg(values, durationText(own.goneNs))
                   : values;
    }
    const model::Cell share =
        model::shareOf(static_cast<double>(own.totalNs), static_cast<double>(m_tree->nodes.front().totalNs));
    return tr("%1 (%2), self %3")
        .arg(durationText(own.totalNs), qt(model::humanText(share, model::Unit::Share)),
             durationText(own.selfNs));
}

QString FlameGraph::hintAt(QPoint point) const {
    const std::optional<std::uint32_t> node = nodeAt(point);
    return node ? qt(m_tree->names[m_tree->nodes[*node].name]) + '\n' + describe(*node) : QString();
}

Chart::Legend FlameGraph::legend() const {
    if (!compared())
        return {};
    return {{changeGround(1, 2), tr("Longer than in the baseline")},
            {changeGround(1, 1), tr("About the same")},
            {changeGround(2, 1), tr("Shorter; hatched if gone")}};
}

int FlameGraph::paintChange(QPainter& painter, const model::FlameNode& node, const QRect& inside) const {
    const QString whole = durationChangeText(node.changeNs());
    const bool fits = inside.width() > fontMetrics().horizontalAdvance(whole) + 80;
    if (!fits && !isNotableChange(node.baseTotalNs, node.totalNs))
        return 0;
    const QString text = fits ? whole : whole.left(1);
    painter.drawText(inside, Qt::AlignVCenter | Qt::AlignRight, text);
    return fontMetrics().horizontalAdvance(text) + (fits ? 8 : 2);
}

void FlameGraph::paintPicture(QPaintDevice& device, QSize size, const Prepare& prepare) {
    QPainter painter(&device);
    if (prepare)
        prepare(painter);
    painter.setFont(namedFont());
    painter.fillRect(QRect({}, size), theme().panel);
    const QRect inView = &device == this ? visibleRegion().boundingRect() : QRect();
    const int currentTop = placeOf(m_current).top();
    for (const Box& box : m_boxes) {
        if (inView.isValid() && !inView.intersects(box.place))
            continue;
        const model::FlameNode& node = m_tree->nodes[box.node];
        const std::string_view name = m_tree->names[node.name];
        const bool dimmed = m_dimmedNames.empty() ? box.place.top() < currentTop : m_dimmedNames[node.name];
        const QRgb colour = compared()
                                ? changeGround(node.baseTotalNs, node.totalNs)
                                : theme().sliceColour(box.node == 0 ? model::SliceKind::Marker : node.kind,
                                                      Theme::shadeOf(name));
        const QRect face = box.place.adjusted(0, 0, box.place.width() > 2 ? -1 : 0, -1);
        painter.fillRect(face, QColor(dimmed ? mix(colour, theme().panel.rgb(), 0.7) : colour));
        if (node.totalNs == 0)
            painter.fillRect(face, QBrush(QColor(mix(colour, theme().panel.rgb(), 0.5)), Qt::BDiagPattern));
        painter.setPen(dimmed ? theme().quietText : theme().text);
        QRect inside = face.adjusted(4, 0, -3, 0);
        if (compared() && inside.width() > 22)
            inside.setRight(inside.right() - paintChange(painter, node, inside));
        if (inside.width() > 22)
            painter.drawText(
                inside, Qt::AlignVCenter | Qt::TextSingleLine,
                inside.width() > 150 || name.starts_with("void ")
                    ? elidedName(fontMetrics(), shortened(qt(name), 600), inside.width())
                    : fontMetrics().elidedText(qt(name.substr(0, 200)), Qt::ElideRight, inside.width()));
        if (box.node == m_current && m_current != 0 && &device == this)
            painter.drawRect(face.adjusted(0, 0, -1, -1));
    }
}

void FlameGraph::paintEvent(QPaintEvent*) {
    paintPicture(*this, size(), {});
}

void FlameGraph::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width())
        layOut();
}

void FlameGraph::mousePressEvent(QMouseEvent* event) {
    const std::optional<std::uint32_t> node =
        event->button() == Qt::LeftButton ? nodeAt(event->pos()) : std::nullopt;
    node ? zoomTo(*node) : event->ignore();
}

// The first click has zoomed, which leaves the frame under the pointer.
void FlameGraph::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && nodeAt(event->pos()) == m_current)
        Q_EMIT activated(m_current);
}

void FlameGraph::keyPressEvent(QKeyEvent* event) {
    if (m_boxes.empty())
        return event->ignore();
    const model::FlameNode& node = m_tree->nodes[m_current];
    const std::vector<std::uint32_t>& siblings = m_tree->nodes[node.parent].children;
    const auto place = std::ranges::find(siblings, m_current);
    switch (event->key()) {
    case Qt::Key_Up:
    case Qt::Key_Backspace: return zoomTo(node.parent);
    case Qt::Key_Down: return zoomTo(node.children.empty() ? m_current : node.children.front());
    case Qt::Key_Left: return zoomTo(m_current != 0 && place != siblings.begin() ? *(place - 1) : m_current);
    case Qt::Key_Right:
        return zoomTo(m_current != 0 && place + 1 != siblings.end() ? *(place + 1) : m_current);
    case Qt::Key_Escape:
    case Qt::Key_Home: return zoomTo(0);
    case Qt::Key_Return:
    case Qt::Key_Enter: Q_EMIT activated(m_current); return;
    default: event->ignore();
    }
}

} // namespace widgets
