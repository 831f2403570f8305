// A picture of data that can be saved.
#pragma once

#include <QWidget>

namespace widgets {

class Chart : public QWidget {
    Q_OBJECT
public:
    explicit Chart(QWidget* parent = nullptr);

    // With its accessible description as a caption. As a PDF or an SVG if the name ends so, and otherwise as
    // a PNG at twice the size. Returns why it failed, or an empty text.
    QString save(const QString& path);
    // False where Qt was built without its Svg module.
    static bool savesSvg();
    // As the PNG would be.
    QImage picture();

Q_SIGNALS:
    void saveRequested();

protected:
    using Legend = std::vector<std::pair<QColor, QString>>;
    using Prepare = std::function<void(QPainter&)>;

    // By its family's real name: an alias such as "Sans Serif" means nothing to the programs that read SVG.
    QFont namedFont() const;
    virtual QSize pictureSize() const { return size(); }
    // What the page around the chart explains, and a picture of it must explain itself.
    virtual Legend legend() const { return {}; }
    // Draws the whole chart at that size. `prepare`, if there is one, gets the painter first.
    virtual void paintPicture(QPaintDevice& device, QSize size, const Prepare& prepare) = 0;
    // What to say about the place under the pointer, as plain text.
    virtual QString hintAt(QPoint) const { return {}; }
    bool event(QEvent* event) override;

private:
    int captionHeight() const;
    QSize captionedSize() const { return pictureSize() + QSize(0, captionHeight()); }
    void paintCaption(QPainter& painter) const;
};

} // namespace widgets
