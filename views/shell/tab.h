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

/// Presents one analysis. It is all that the window knows of that analysis, and provides the frame of zones that every
/// tab has.
class Tab : public QWidget {
    Q_OBJECT

public:
    struct Description {
        /// The name identifies the tab's icon, its page of the manual and its remembered layout.
        QString name;
        QString title;
        /// The start page offers the tab's job in these words, which are the user's.
        QString job;
        /// The purpose says in one sentence what the tab does, and the formats say in a few words what it reads.
        QString purpose;
        QString formats;
        /// These are the endings of the files that the tab may read.
        QStringList suffixes;
    };

    Analysis& analysis() const { return m_analysis; }
    const Description& description() const { return m_description; }

    /// Returns whether a dropped or named file belongs in this tab. Unless this is overridden, the file's ending
    /// decides.
    virtual bool reads(const QString& path) const;

    /// Returns the name of another tab that these files are meant for, although this one reads their endings. It is
    /// usually empty.
    virtual QString passesOn(const QStringList& /*paths*/) const { return {}; }
    virtual void importFiles(const QStringList& paths) = 0;
    virtual void openSample() = 0;
    virtual void selectNextUndecided();
    /// Selects what a decision is about.
    virtual void reveal(const store::Subject& subject) = 0;
    virtual QList<ExportChoice> exportChoices() const = 0;
    /// Returns the arguments with which linkwright-cli repeats the run, or none while there is nothing to run.
    virtual QStringList commandLine() const = 0;
    /// Returns the text for the status bar, such as "412 of 1,930 reviewed".
    virtual QString status() const = 0;
    /// Returns the list that gets the keyboard focus.
    virtual ResultTable& list() const = 0;

    Banner& banner() const { return *m_banner; }
    void setSettingsShown(bool shown);
    /// Folds the picture away, or brings it back.
    void togglePicture();
    /// Folds the picture away while a list needs its room, without changing what the analyst has chosen.
    void setPictureSetAside(bool isAside);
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
        /// This is the text of the button that shows and hides the picture.
        QString pictureName;
        /// The picture takes this share of the height, and the pane this share of the width, until the analyst drags a
        /// splitter.
        int picturePercent = 36;
        int whyPercent = 32;
    };

    /// Makes a tab that shows the analysis's failures and says when its result is out of date.
    Tab(Analysis& analysis, Description description);

    Workspace& workspace() const { return m_analysis.workspace(); }
    void setZones(const Zones& zones);
    /// Returns a function that finds the answer, which runs in the background whenever the status changes. Unless this
    /// is overridden, the analysis's result gives the answer.
    virtual std::function<analyses::Answer()> answering() const;
    /// Sets whether the tab has anything to show. While it has not, it says what it is for and how to start.
    void setHasContent(bool hasContent);
    /// Shows a message until the same source sends an empty one or another takes its place.
    void report(const QString& source, Banner::Kind kind, const QString& message);
    /// Returns the exports of the analysis's result.
    QList<ExportChoice> resultExports() const;
    /// Returns a splitter whose sizes are remembered under the name. At first they are in proportion to the weights.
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
    bool m_showsPicture = true;
    bool m_isPictureAside = false;
    bool m_hasAnswer = false;
    JobSlot m_answering;
};

} // namespace lw::views
