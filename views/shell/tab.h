#pragma once

#include "views/shell/analysis.h"
#include "views/widgets/banner.h"
#include "views/widgets/export_choice.h"

#include <QSplitter>
#include <QStackedWidget>

namespace lw::views {

class ResultTable;

/// One analysis in the window: all that the window knows of it, and the frame of zones that every tab has.
class Tab : public QWidget {
    Q_OBJECT

public:
    struct Description {
        /// Names its icon, its page of the manual and its remembered layout.
        QString name;
        QString title;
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
    void saveLayout() const;
    void restoreLayout();

signals:
    void statusChanged();

protected:
    struct Zones {
        QWidget* settings = nullptr;
        QWidget* counts = nullptr;
        QWidget* picture = nullptr;
        QWidget* list = nullptr;
        QWidget* why = nullptr;
    };

    /// The tab shows the analysis's failures, and that its results are out of date.
    Tab(Analysis& analysis, Description description);

    Workspace& workspace() const { return m_analysis.workspace(); }
    void setZones(const Zones& zones);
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
    Analysis& m_analysis;
    Description m_description;
    Banner* m_banner;
    QHash<QString, QString> m_reported;
    QLabel* m_stale;
    QStackedWidget* m_pages;
    QWidget* m_settings = nullptr;
};

} // namespace lw::views
