// The parts of a frame that go through QPainter. Each has a file of its own.
#pragma once

#include "widgets/timeline/scene.h"

class QPainter;

namespace widgets {

// Where the controls of a track's header lie. The mouse asks too.
struct HeaderGeometry {
    QRect chevron;
    QRect name;
    QRect pin;
    QRect tick;

    HeaderGeometry(const Scene& scene, const TrackRow& row, int top);
};

// How far apart the ruler's ticks and the grid lines are.
model::Nanos rulerStepNs(const Scene& scene);

void paintHeaders(QPainter& painter, const Scene& scene, const Pane& pane);
void paintStickyRank(QPainter& painter, const Scene& scene);
void paintRuler(QPainter& painter, const Scene& scene);
// The area's tint and the outlines of the selected, hovered and base slices.
void paintSelection(QPainter& painter, const Scene& scene, const Pane& pane);
// The lines that run through all tracks.
void paintGuides(QPainter& painter, const Scene& scene);
void paintPath(QPainter& painter, const Scene& scene);
void paintFlows(QPainter& painter, const Scene& scene);

} // namespace widgets
