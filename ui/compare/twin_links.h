// The strip between two timelines, in which a band joins each pair.
#pragma once

#include "analysis/twin/twin_steps.h"
#include "widgets/charts/chart.h"
#include "widgets/timeline/scene.h"

namespace ui {

using TwinLink = analysis::twin::Sides<analysis::twin::LinkEnd>;

class TwinLinks final : public widgets::Chart {
    Q_OBJECT
public:
    explicit TwinLinks(analysis::twin::Sides<const widgets::Scene*> scenes);

    // The scenes must hold its ranks whenever this is drawn.
    void setTwins(std::shared_ptr<const analysis::twin::TwinSteps> twins, analysis::twin::Linked linked,
                  const analysis::twin::Sides<QString>& captions);
    // Where a link is drawn.
    QPolygonF bandOf(const TwinLink& link) const;

Q_SIGNALS:
    // With `framed` by double-click or Enter.
    void chosen(const ui::TwinLink& link, bool framed);
    void wheeled(QWheelEvent* event);

protected:
    void paintPicture(QPaintDevice& device, QSize size, const Prepare& prepare) override;
    QString hintAt(QPoint point) const override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override { Q_EMIT wheeled(event); }
    void keyPressEvent(QKeyEvent* event) override;

private:
    std::span<const TwinLink> links() const;
    // The pixels of its two ends.
    analysis::twin::Sides<std::pair<double, double>> endsOf(const TwinLink& link) const;
    const TwinLink* linkAt(QPoint point) const;
    const TwinLink* selectedLink() const;
    void paintBands(QPainter& painter) const;

    analysis::twin::Sides<const widgets::Scene*> m_scenes;
    std::shared_ptr<const analysis::twin::TwinSteps> m_twins;
    analysis::twin::Linked m_linked = analysis::twin::Linked::Calls;
    analysis::twin::Sides<QString> m_captions;
};

} // namespace ui
