// What the keys do to the selection.
#pragma once

#include "widgets/timeline/timeline.h"

class QWidget;

namespace widgets {

// With nothing selected, these two start at the first slice in view.
void selectNeighbour(Timeline& timeline, model::Direction direction);
void selectInNextTrack(Timeline& timeline, model::Direction direction);

void selectParent(Timeline& timeline);
void selectChild(Timeline& timeline);
void selectSameName(Timeline& timeline, model::Direction direction);
// With `pickerParent`, asks which of the arrows to follow.
void followFlow(Timeline& timeline, model::Direction direction, QWidget* pickerParent = nullptr);

// Centres the selection; if it is centred already, fits it.
void focusSelection(Timeline& timeline);
void selectEverything(Timeline& timeline);
void sliceToArea(Timeline& timeline);
void toggleTemporaryMark(Timeline& timeline);
// At the pointer, else at the selection's start, else in the middle of the view.
void addFlag(Timeline& timeline);

// Moves the selected slice's rank so that this edge of the slice meets that of the base slice.
void alignToBase(Timeline& timeline, model::Nanos model::TimeRange::*edge);

} // namespace widgets
