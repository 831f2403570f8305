// A pipeline's stages against time, with their bubbles and the messages between them.
#pragma once

#include "model/pipeline.h"
#include "widgets/charts/rank_chart.h"

namespace widgets {

class PipelineChart final : public RankChart {
    Q_OBJECT
public:
    explicit PipelineChart(QWidget* parent = nullptr) : RankChart(parent) {}

    void setPipeline(model::Pipeline pipeline);
    const model::Pipeline& pipeline() const { return m_pipeline; }

protected:
    std::vector<Spot> spotsFor(QSize size) const override;
    void paintRanks(QPainter& painter, QSize size) const override;
    QString hintAt(QPoint point) const override;

private:
    static QString laneTitle(const model::PipelineLane& lane);
    QRectF frameFor(QSize size) const;
    QRectF bandOf(const QRectF& frame, std::size_t lane) const;
    double xOf(const QRectF& frame, model::Nanos timeNs) const;
    void paintLane(QPainter& painter, const QRectF& frame, std::size_t index, const Legend& colours) const;
    void paintMessages(QPainter& painter, const QRectF& frame) const;

    model::Pipeline m_pipeline;
};

} // namespace widgets
