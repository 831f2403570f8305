// The views of a profile.
#pragma once

#include "ui/window/dock_area.h"

namespace ui {

class TimelineView;

class ProfileArea final : public DockArea {
    Q_OBJECT
public:
    explicit ProfileArea(Workspace& workspace);

    TimelineView& timeline() const { return *m_timeline; }

private:
    TimelineView* m_timeline;
};

} // namespace ui
