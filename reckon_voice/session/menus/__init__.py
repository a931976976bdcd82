"""The kit that other screens are built from: menus, pages, questions and keypads."""
