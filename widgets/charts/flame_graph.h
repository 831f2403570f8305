// A flame graph with its root on top. It is as tall as its deepest stack, for a scroll area.
//
// Against a baseline, the colour is the change, and a frame that is gone keeps the width that it had.
#pragma once

#include "model/flame_tree.h"
#include "widgets/charts/chart.h"

namespace widgets {

class FlameGraph final : public Chart {
    Q_OBJECT
public:
    explicit FlameGraph(QWidget* parent = nullptr);

    void setTree(std::shared_ptr<const model::FlameTree> tree);
    const std::shared_ptr<const model::FlameTree>& tree() const { return m_tree; }
    // Dims the frames that do not have the text in their name. Returns the time under those that do.
    model::Nanos highlight(const QString& text);

    // The frame that fills the width.
    std::uint32_t current() const { return m_current; }
    void zoomTo(std::uint32_t node);
    QRect placeOf(std::uint32_t node) const;
    QString describe(std::uint32_t node) const;

Q_SIGNALS:
    void currentChanged();
    // By double-click or Enter.
    void activated(std::uint32_t node);

protected:
    QSize pictureSize() const override { return {width(), minimumHeight()}; }
    Legend legend() const override;
    void paintPicture(QPaintDevice& device, QSize size, const Prepare& prepare) override;
    QString hintAt(QPoint point) const override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Box {
        std::uint32_t node;
        QRect place;
    };

    bool compared() const { return m_tree && m_tree->compared != model::FlameTree::Compared::No; }
    void layOut();
    // At the right end. Returns the width that it took.
    int paintChange(QPainter& painter, const model::FlameNode& node, const QRect& inside) const;
    std::optional<std::uint32_t> nodeAt(QPoint point) const;

    std::shared_ptr<const model::FlameTree> m_tree;
    std::vector<Box> m_boxes; // of the frames that are wide enough to see
    std::vector<bool> m_dimmedNames;
    std::uint32_t m_current = 0;
};

} // namespace widgets
