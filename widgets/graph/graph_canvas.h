// Nested boxes, of one side or of two that open, pan and zoom together.
#pragma once

#include "widgets/charts/chart.h"
#include "widgets/graph/minimap.h"

namespace widgets {

class GraphCanvas final : public Chart {
    Q_OBJECT
public:
    struct Content {
        model::DiagramPtr diagram;
        std::function<BoxText(model::BoxRef, bool open)> textOf;
        std::function<QString(model::BoxRef)> hintOf;
        std::function<model::BoxRef(model::BoxRef)> counterpartOf;
        std::array<QString, 2> titles;
        std::vector<model::RecordedGraph::Band> bands;
    };

    GraphCanvas();

    // With `keepView`, what was open stays so, and the selection keeps its place on the screen.
    void setContent(Content content, bool keepView);
    const GraphScene& scene() const { return m_scene; }
    bool isEmpty() const { return !m_scene.layout.diagram(); }
    void setColourBy(ColourBy by);
    void setHits(std::shared_ptr<const std::vector<model::BoxRef>> hits);

    // Opens what holds it and brings it into sight, without a signal.
    void showBox(model::BoxRef ref);
    // The same, as the user's doing.
    void choose(model::BoxRef ref);
    void setOpen(std::uint32_t box, bool open, bool withAllInside = false);
    void zoomBy(double factor);
    void fit();

Q_SIGNALS:
    void boxChosen(model::BoxRef ref);
    // `ref` is under the pointer, or is the selection. The selection has not moved.
    void menuWanted(model::BoxRef ref, QPoint globalPosition);

protected:
    QSize pictureSize() const override;
    void paintPicture(QPaintDevice& device, QSize size, const Prepare& prepare) override;
    QString hintAt(QPoint point) const override;

    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

    // graph_input.cpp
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    enum class Drag { None, Pressed, Panning, Minimap };

    double naturalZoom() const { return fontInfo().pixelSize() / 12.0; }
    int stripHeight() const { return fontMetrics().height() + 7; }
    void paintScene(QPainter& painter, const GraphScene& scene) const;
    void moved();
    void relooked();
    void showContents(std::uint32_t box);
    void panBy(QPointF pixels);
    void zoomAt(QPointF point, double factor);
    void scrollByMap(double y);
    bool isOnChevron(model::BoxRef ref, QPointF point) const;
    model::BoxRef onEitherSide(std::uint32_t box) const;
    void stepThroughBoxes(std::ptrdiff_t steps);
    bool walkByKey(const QKeyEvent& event);

    GraphScene m_scene;
    std::function<QString(model::BoxRef)> m_hintOf;
    std::function<model::BoxRef(model::BoxRef)> m_counterpartOf;
    std::array<Minimap, 2> m_maps;
    Drag m_drag = Drag::None;
    QPointF m_pointer;
    bool m_followsSelection = false; // until the user moves the view, a resize keeps the selection in sight
};

} // namespace widgets
