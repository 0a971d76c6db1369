"""The main window, its menus, the workspace controller and autosave."""
