#pragma once

#include <QWidget>

namespace kiln {

class SessionController;
class TextField;
struct PackageSpec;

/// Whether one of the catalogue's packages is built, and from what.
class PackageForm : public QWidget {
public:
    PackageForm(SessionController& controller, const PackageSpec& package);

    void refresh();

private:
    SessionController& m_controller;
    const PackageSpec& m_package;
    TextField* m_version;
    TextField* m_source;
};

} // namespace kiln
