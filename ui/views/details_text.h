// What the details view says, as HTML in which every text from a trace is escaped.
#pragma once

#include "analysis/slices/slice_details.h"
#include "ui/job.h"

namespace ui {

// Links are "slice:ID", in the slice's own rank. `details` is null until they have been read.
QString sliceHtml(const model::RankOnAxis& on, model::SliceId id, const analysis::SliceDetails* details);
QString areaHtml(const model::Area& area);
// What was recognised.
QString jobHtml(const Job& job);

} // namespace ui
