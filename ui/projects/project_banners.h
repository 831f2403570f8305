// The banners about missing sources, and about work that a crash has left.
#pragma once

class QWidget;

namespace ui {

class Project;

QWidget* missingBanner(Project& project);
QWidget* sessionBanner(Project& project);

} // namespace ui
