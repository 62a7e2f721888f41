#pragma once

#include "views/shell/analysis.h"
#include "views/widgets/banner.h"
#include "views/widgets/export_choice.h"

#include <QSplitter>
#include <QStackedWidget>
#include <QToolButton>

namespace lw::views {

class AnswerView;
class ResultTable;
class SettingsZone;

/// One analysis in the window: all that the window knows of it, and the frame of zones that every tab has.
class Tab : public QWidget {
    Q_OBJECT

public:
    struct Description {
        /// Names its icon, its page of the manual and its remembered layout.
        QString name;
        QString title;
        /// The job that it does, in the user's words, for the start page.
        QString job;
        /// One sentence on what it does, and a few words on what it reads.
        QString purpose;
        QString formats;
        /// The endings of the files that it may read.
        QStringList suffixes;
    };

    Analysis& analysis() const { return m_analysis; }
    const Description& description() const { return m_description; }

    /// Whether a file that is dropped or named belongs here. Unless overridden, its ending decides.
    virtual bool reads(const QString& path) const;

    /// The name of the tab that these files are rather meant for, though this one reads their endings; usually none.
    virtual QString passesOn(const QStringList& /*paths*/) const { return {}; }
    virtual void importFiles(const QStringList& paths) = 0;
    virtual void openSample() = 0;
    virtual void selectNextUndecided() = 0;
    /// Selects what a decision is about.
    virtual void reveal(const store::Subject& subject) = 0;
    virtual QList<ExportChoice> exportChoices() const = 0;
    /// The arguments with which linkwright-cli repeats the run; none while there is nothing to run.
    virtual QStringList commandLine() const = 0;
    /// For the status bar: "412 of 1,930 reviewed".
    virtual QString status() const = 0;
    /// The list that gets the keys.
    virtual ResultTable& list() const = 0;

    Banner& banner() const { return *m_banner; }
    void setSettingsShown(bool shown);
    /// Folds the picture away, or brings it back.
    void togglePicture();
    /// Lets the picture take the room of the list and the settings, or gives that back.
    void setPictureEnlarged(bool enlarged);
    bool isPictureEnlarged() const { return m_enlarge->isChecked(); }
    void saveLayout() const;
    void restoreLayout();

signals:
    void statusChanged();

protected:
    struct Zones {
        SettingsZone* settings = nullptr;
        QWidget* counts = nullptr;
        QWidget* picture = nullptr;
        QWidget* list = nullptr;
        QWidget* why = nullptr;
        /// It names the button that shows and hides the picture.
        QString pictureName;
        /// The picture's part of the height, and the pane's part of the width, until the analyst drags them.
        int picturePercent = 36;
        int whyPercent = 32;
    };

    /// The tab shows the analysis's failures, and that its results are out of date.
    Tab(Analysis& analysis, Description description);

    Workspace& workspace() const { return m_analysis.workspace(); }
    void setZones(const Zones& zones);
    /// Returns the work of finding the answer, which runs in the background whenever the status changes. Unless it is
    /// overridden, the analysis's result gives the answer.
    virtual std::function<analyses::Answer()> answering() const;
    /// Until there is, the tab says what it is for and how to start.
    void setHasContent(bool hasContent);
    /// Shows a message until the same source sends an empty one or another takes its place.
    void report(const QString& source, Banner::Kind kind, const QString& message);
    /// The exports of the analysis's result.
    QList<ExportChoice> resultExports() const;
    /// A splitter whose sizes are remembered under the name; at first they are as the weights.
    static QSplitter* splitterOf(const QString& name, Qt::Orientation orientation, const QWidgetList& widgets,
                                 const QList<int>& weights);

private:
    void showAnswer();
    void arrangeZones();

    Analysis& m_analysis;
    Description m_description;
    Banner* m_banner;
    QHash<QString, QString> m_reported;
    AnswerView* m_answer;
    QToolButton* m_showPicture;
    QToolButton* m_enlarge;
    QStackedWidget* m_pages;
    QWidget* m_settings = nullptr;
    QWidget* m_picture = nullptr;
    QWidget* m_list = nullptr;
    bool m_showsSettings = true;
    bool m_hasAnswer = false;
    JobSlot m_answering;
};

} // namespace lw::views
